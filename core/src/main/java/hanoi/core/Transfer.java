package hanoi.core;

import static java.math.BigInteger.ONE;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The basic plan: a run of consecutive disks goes from one peg to another by way of a third. */
final class Transfer extends Plan {
  private final int smallest;
  private final int disks;
  private final int from;
  private final int via;
  private final int to;

  Transfer(int smallest, int disks, int from, int via, int to) {
    this.smallest = smallest;
    this.disks = disks;
    this.from = from;
    this.via = via;
    this.to = to;
  }

  /** Disks 1 to {@code disks}, on a board of three pegs. */
  static Transfer tower(int disks, int from, int to) {
    return new Transfer(1, disks, from, third(from, to), to);
  }

  /** One move. It never uses its third peg, so it is right on a board of any size. */
  static Transfer move(int disk, int from, int to) {
    return new Transfer(disk, 1, from, third(from, to), to);
  }

  static int third(int peg, int otherPeg) {
    return 1 + 2 + 3 - peg - otherPeg;
  }

  /** The smallest disk of the run. */
  int smallest() {
    return smallest;
  }

  /** The number of disks in the run. */
  int disks() {
    return disks;
  }

  /** The peg that the disks leave. */
  int from() {
    return from;
  }

  /** The peg that the disks end on. */
  int to() {
    return to;
  }

  @Override
  public BigInteger length() {
    return disks <= Solver.MAX_DISKS
        ? BigInteger.valueOf(lengthAsLong())
        : ONE.shiftLeft(disks).subtract(ONE);
  }

  @Override
  List<Plan> parts() {
    return List.of(aside(), across(), back());
  }

  /** The first part, in which the smaller disks go to the spare peg. */
  Transfer aside() {
    return allButLargest(from, to, via);
  }

  /** The middle part, which is the move of the largest disk. */
  Transfer across() {
    return new Transfer(smallest + disks - 1, 1, from, via, to);
  }

  /** The last part, in which the smaller disks go on top of the largest. */
  Transfer back() {
    return allButLargest(via, from, to);
  }

  private Transfer allButLargest(int source, int spare, int target) {
    return new Transfer(smallest, disks - 1, source, spare, target);
  }

  @Override
  Plan slice(BigInteger skipped, BigInteger length) {
    return new TransferWindow(this, skipped, skipped.add(length));
  }

  @Override
  public void play(Solver solver, MoveSink sink) {
    if (disks > Solver.MAX_DISKS) {
      super.play(solver, sink);
    } else if (disks == 1) {
      sink.move(smallest, from, to);
    } else if (smallest == 1) {
      solver.solve(disks, from, via, to, sink);
    } else {
      solver.solve(
          disks,
          from,
          via,
          to,
          (disk, source, target) -> sink.move(smallest - 1 + disk, source, target));
    }
  }

  @Override
  boolean jumpToEnd(byte[] pegOfDisk) {
    Arrays.fill(pegOfDisk, smallest, smallest + disks, (byte) to);
    return true;
  }

  @Override
  boolean recurs() {
    return true;
  }

  @Override
  long lengthAsLong() {
    return disks <= Solver.MAX_DISKS ? (1L << disks) - 1 : TOO_LONG;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Transfer that
        && smallest == that.smallest
        && disks == that.disks
        && from == that.from
        && via == that.via
        && to == that.to;
  }

  /** Allocates nothing, since a printer looks up every part. */
  @Override
  public int hashCode() {
    return (((smallest * 31 + disks) * 31 + from) * 31 + via) * 31 + to;
  }
}
