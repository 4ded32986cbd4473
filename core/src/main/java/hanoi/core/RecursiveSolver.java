package hanoi.core;

/** Moves the smaller disks aside, the largest across, and the smaller ones back on top. */
final class RecursiveSolver implements Solver {
  @Override
  public void solve(int disks, int from, int via, int to, MoveSink sink) {
    if (disks > 2) {
      solve(disks - 1, from, to, via, sink);
      sink.move(disks, from, to);
      solve(disks - 1, via, from, to, sink);
    } else if (disks == 2) {
      // Written out, which saves half of all calls.
      sink.move(1, from, via);
      sink.move(2, from, to);
      sink.move(1, via, to);
    } else if (disks == 1) {
      sink.move(1, from, to);
    }
  }
}
