package hanoi.core;

/**
 * Counts in Gray code, where each step flips one bit: that bit is the disk to move. Every disk
 * circles the pegs one way, the opposite way to the next larger disk.
 */
final class GraySolver implements Solver {
  /** The place after each, going round; one entry further on is the place before. */
  private static final int[] NEXT = {1, 2, 0, 1};

  @Override
  public void solve(int disks, int from, int via, int to, MoveSink sink) {
    int[] place = new int[disks + 1];
    int[] pegs = {from, via, to};
    for (long step = 1; step < 1L << disks; step++) {
      int disk = Long.numberOfTrailingZeros(gray(step) ^ gray(step - 1)) + 1;
      int source = place[disk];
      int target = NEXT[source + ((disks - disk + 1) & 1)];
      place[disk] = target;
      sink.move(disk, pegs[source], pegs[target]);
    }
  }

  private static long gray(long counter) {
    return counter ^ (counter >>> 1);
  }
}
