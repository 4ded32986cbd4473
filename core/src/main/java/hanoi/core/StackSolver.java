package hanoi.core;

/** The recursion with its stack in hand: a frame is a tower that waits to move its largest disk. */
final class StackSolver implements Solver {
  private static final int FRAME_SIZE = 4;

  @Override
  public void solve(int disks, int from, int via, int to, MoveSink sink) {
    int[] frames = new int[FRAME_SIZE * disks];
    int top = 0;
    while (disks > 0) {
      // Each tower waits while its smaller disks go to the spare peg.
      while (disks > 1) {
        frames[top++] = disks--;
        frames[top++] = from;
        frames[top++] = via;
        frames[top++] = to;
        int spare = via;
        via = to;
        to = spare;
      }
      sink.move(1, from, to);
      if (top == 0) {
        return;
      }
      // The last tower to wait moves its largest disk; the smaller ones follow from the spare peg.
      to = frames[--top];
      from = frames[--top];
      via = frames[--top];
      disks = frames[--top];
      sink.move(disks--, via, to);
    }
  }
}
