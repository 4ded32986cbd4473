package solvers;

import hanoi.core.MoveSink;
import hanoi.core.Solver;

/**
 * The recursion as a first course teaches it: move the smaller disks aside, the largest across, and
 * the smaller ones back on top. The built-in {@code recursive} also writes out a tower of two.
 */
public final class TextbookRecursive implements Solver {
  @Override
  public void solve(int disks, int from, int via, int to, MoveSink sink) {
    if (disks > 1) {
      solve(disks - 1, from, to, via, sink);
      sink.move(disks, from, to);
      solve(disks - 1, via, from, to, sink);
    } else if (disks == 1) {
      sink.move(1, from, to);
    }
  }
}
