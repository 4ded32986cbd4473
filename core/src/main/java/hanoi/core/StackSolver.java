package hanoi.core;

/** The recursion with its stack in hand: a frame is a tower that waits to move its largest disk. */
final class StackSolver implements Solver {
  private static final int FRAME_SIZE = 4;

  @Override
  public void solve(int disks, int from, int via, int to, MoveSink sink) {
    int[] frames = new int[FRAME_SIZE * disks];
    int top = 0;
    while (disks > 0 || top > 0) {
      if (disks > 0) {
        // This tower waits while its smaller disks go to the spare peg.
        frames[top++] = disks--;
        frames[top++] = from;
        frames[top++] = via;
        frames[top++] = to;
        int spare = via;
        via = to;
        to = spare;
      } else {
        // They are there: move the largest, then bring them after it.
        to = frames[--top];
        from = frames[--top];
        via = frames[--top];
        disks = frames[--top];
        sink.move(disks--, via, to);
      }
    }
  }
}
