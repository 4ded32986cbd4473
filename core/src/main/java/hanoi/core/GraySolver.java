package hanoi.core;

import java.util.Arrays;

/**
 * Counts in Gray code, where each step flips one bit: that bit is the disk to move.
 *
 * <h2>The algorithm</h2>
 *
 * <pre>
 * for step = 1 to 2^n − 1:
 *   disk = the bit in which gray(step) and gray(step − 1) differ, counted from 1
 *   if disk = 1:
 *     move it one peg on: from → to → via → from if n is odd, and the other way round if even
 *   else:
 *     move it to the peg that holds neither it nor disk 1
 * </pre>
 *
 * <h2>Why it is right</h2>
 *
 * <p>The Gray code of n bits is that of n − 1 bits, a flip of bit n, and the shorter code
 * backwards, whose flips read the same both ways. The solution has the same shape, so the flips are
 * its disks. Disk 1 is on top of one peg, so any other disk has only one place to go. And if a
 * tower goes one way round the three pegs, the tower above its largest disk goes twice the other
 * way. So each smaller tower, down to disk 1, keeps one direction, and the directions alternate
 * with the height.
 *
 * <h2>Cost</h2>
 *
 * <p>Each of the 2<sup>n</sup> − 1 moves takes constant time, even at worst. One array of n
 * integers says where the disks are, and there is no stack.
 *
 * <h2>What is unrolled</h2>
 *
 * <p>Three steps in four flip bits 1, 2 and 1, which carries the two smallest disks one peg on. So
 * the loop counts in fours, and that pair circles the pegs in the place of disk 1: the other way
 * round, since it is one disk taller.
 */
final class GraySolver implements Solver {
  @Override
  public void solve(int disks, int from, int via, int to, MoveSink sink) {
    if (disks == 1) {
      sink.move(1, from, to);
    }
    // Two pegs taken from this sum leave the third.
    int allPegs = from + via + to;
    int[] pegOf = new int[disks + 1];
    Arrays.fill(pegOf, from);
    int pairPeg = from;
    int nextPairPeg = disks % 2 == 0 ? to : via;
    for (long step = 4; step <= 1L << disks; step += 4) {
      // The three steps before this one move the pair.
      int spare = allPegs - pairPeg - nextPairPeg;
      sink.move(1, pairPeg, spare);
      sink.move(2, pairPeg, nextPairPeg);
      sink.move(1, spare, nextPairPeg);
      pairPeg = nextPairPeg;
      nextPairPeg = spare;
      // This step moves a larger disk, unless it is the one after the last.
      int disk = Long.numberOfTrailingZeros(gray(step) ^ gray(step - 1)) + 1;
      if (disk <= disks) {
        int source = pegOf[disk];
        pegOf[disk] = allPegs - source - pairPeg;
        sink.move(disk, source, pegOf[disk]);
      }
    }
  }

  private static long gray(long counter) {
    return counter ^ (counter >>> 1);
  }
}
