package hanoi.core;

/** The recursion on an explicit stack: a frame is a tower whose largest disk has yet to move. */
final class StackSolver implements Solver {
  @Override
  public void solve(int disks, int from, int via, int to, MoveSink sink) {
    if (disks == 1) {
      sink.move(1, from, to);
    }
    int[] frames = new int[disks];
    int top = 0;
    while (disks > 1) {
      // Each tower waits, as four bytes, while its smaller disks go to the spare peg.
      for (; disks > 2; disks--) {
        frames[top++] = disks << 24 | from << 16 | via << 8 | to;
        int spare = via;
        via = to;
        to = spare;
      }
      // A tower of two disks needs no frame.
      sink.move(1, from, via);
      sink.move(2, from, to);
      sink.move(1, via, to);
      if (top == 0) {
        return;
      }
      // The last tower to wait moves its largest disk; the smaller ones follow from the spare peg.
      int frame = frames[--top];
      disks = frame >> 24;
      via = frame >> 16 & 0xFF;
      from = frame >> 8 & 0xFF;
      to = frame & 0xFF;
      sink.move(disks--, via, to);
    }
  }
}
