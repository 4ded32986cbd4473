package solvers;

import hanoi.core.MoveSink;
import hanoi.core.Solver;
import java.util.Arrays;

/**
 * Counts in Gray code, where each step flips one bit: that bit is the disk to move. The built-in
 * {@code gray} also takes four steps at a time.
 */
public final class TextbookGray implements Solver {
  @Override
  public void solve(int disks, int from, int via, int to, MoveSink sink) {
    // Two pegs taken from this sum leave the third.
    int allPegs = from + via + to;
    int[] pegOf = new int[disks + 1];
    Arrays.fill(pegOf, from);
    int smallestPeg = from;
    int nextSmallestPeg = disks % 2 == 1 ? to : via;
    for (long step = 1; step < 1L << disks; step++) {
      int disk = Long.numberOfTrailingZeros(gray(step) ^ gray(step - 1)) + 1;
      if (disk == 1) {
        // The smallest disk circles the pegs.
        sink.move(1, smallestPeg, nextSmallestPeg);
        int third = allPegs - smallestPeg - nextSmallestPeg;
        smallestPeg = nextSmallestPeg;
        nextSmallestPeg = third;
      } else {
        // Any other has one place to go: not where it is, and not onto the smallest.
        int source = pegOf[disk];
        pegOf[disk] = allPegs - source - smallestPeg;
        sink.move(disk, source, pegOf[disk]);
      }
    }
  }

  private static long gray(long counter) {
    return counter ^ (counter >>> 1);
  }
}
