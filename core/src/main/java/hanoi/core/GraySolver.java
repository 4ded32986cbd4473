package hanoi.core;

/**
 * Counts in Gray code, where each step flips one bit: that bit is the disk to move. Every disk
 * circles the pegs one way, the opposite way to the next larger disk.
 */
final class GraySolver implements Solver {
  @Override
  public void solve(int disks, int from, int via, int to, MoveSink sink) {
    int[] pegs = {from, via, to};
    int[] place = new int[disks + 1];
    for (long step = 1; step < 1L << disks; step++) {
      int disk = Long.numberOfTrailingZeros(gray(step) ^ gray(step - 1)) + 1;
      int stride = 2 - ((disks - disk) & 1);
      int source = place[disk];
      int target = (source + stride) % 3;
      place[disk] = target;
      sink.move(disk, pegs[source], pegs[target]);
    }
  }

  private static long gray(long counter) {
    return counter ^ (counter >>> 1);
  }
}
