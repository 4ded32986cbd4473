package hanoi.core;

import java.util.Arrays;

/** Counts in Gray code, where each step flips one bit: that bit is the disk to move. */
final class GraySolver implements Solver {
  @Override
  public void solve(int disks, int from, int via, int to, MoveSink sink) {
    if (disks == 1) {
      sink.move(1, from, to);
    }
    int allPegs = from + via + to;
    int[] pegOf = new int[disks + 1];
    Arrays.fill(pegOf, from);
    int here = from;
    int next = disks % 2 == 0 ? to : via;
    for (long step = 4; step <= 1L << disks; step += 4) {
      // The three steps before this one flip bits 1, 2 and 1: those disks circle the pegs together.
      int third = allPegs - here - next;
      sink.move(1, here, third);
      sink.move(2, here, next);
      sink.move(1, third, next);
      here = next;
      next = third;
      // A larger disk has one place to go: not where it is, and not onto those two.
      int disk = Long.numberOfTrailingZeros(gray(step) ^ gray(step - 1)) + 1;
      if (disk <= disks) {
        int source = pegOf[disk];
        pegOf[disk] = allPegs - source - here;
        sink.move(disk, source, pegOf[disk]);
      }
    }
  }

  private static long gray(long counter) {
    return counter ^ (counter >>> 1);
  }
}
