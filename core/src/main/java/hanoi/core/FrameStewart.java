package hanoi.core;

import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A run of disks with two or more spare pegs: park some disks on one of them, move the rest without
 * that peg, and bring the parked disks after.
 *
 * <p>The best split needs no search. With s spare pegs, each further disk adds a power of two to
 * the length, and 2<sup>t</sup> or less is added by the first C(t + s, s) disks. A length thus
 * costs one addition per power, and grows as 2<sup>√(2n)</sup> on four pegs.
 *
 * <p>Frame and Stewart gave the method in 1941, and Bousch proved it shortest for four pegs in
 * 2014. OEIS A007664 has those lengths, and lists their papers.
 */
final class FrameStewart extends Plan {
  /** The highest power of two per disk at which a long holds the length of any tower. */
  private static final int MAX_POWER = 44;

  private final int smallest;
  private final int disks;
  private final int from;
  private final int to;

  /** The spare pegs, with bit p set for peg p. */
  private final int spares;

  private FrameStewart(int smallest, int disks, int from, int to, int spares) {
    this.smallest = smallest;
    this.disks = disks;
    this.from = from;
    this.to = to;
    this.spares = spares;
  }

  /** A whole tower, on three pegs or more. */
  static Plan tower(int disks, int pegs, int from, int to) {
    int allPegs = (1 << (pegs + 1)) - 2;
    return run(1, disks, from, to, allPegs & ~(1 << from) & ~(1 << to));
  }

  private static Plan run(int smallest, int disks, int from, int to, int spares) {
    return disks <= 1 || Integer.bitCount(spares) == 1
        ? new Transfer(smallest, disks, from, leftmost(spares), to)
        : new FrameStewart(smallest, disks, from, to, spares);
  }

  @Override
  public BigInteger length() {
    long small = lengthAsLong();
    if (small != TOO_LONG) {
      return BigInteger.valueOf(small);
    }
    BigInteger length = ZERO;
    long counted = 0;
    for (int power = 0; counted < disks; power++) {
      long upTo = Math.min(disks, disksWithin(power, Integer.bitCount(spares)));
      length = length.add(BigInteger.valueOf(upTo - counted).shiftLeft(power));
      counted = upTo;
    }
    return length;
  }

  @Override
  List<Plan> parts() {
    int parked = fewestToPark();
    int park = leftmost(spares);
    int others = spares & ~(1 << park);
    return List.of(
        run(smallest, parked, from, park, others | (1 << to)),
        run(smallest + parked, disks - parked, from, to, others),
        run(smallest, parked, park, to, others | (1 << from)));
  }

  @Override
  boolean jumpToEnd(byte[] pegOfDisk) {
    Arrays.fill(pegOfDisk, smallest, smallest + disks, (byte) to);
    return true;
  }

  private int fewestToPark() {
    int sparePegs = Integer.bitCount(spares);
    int power = 0;
    while (disksWithin(power, sparePegs) < disks) {
      power++;
    }
    // A parked disk moves twice. Park those for which that is cheaper than having one peg fewer,
    // or more if the remaining disks would be too many for the other pegs.
    long cheaperParked = disksWithin(power - 2, sparePegs);
    long overflow = disks - disksWithin(power, sparePegs - 1);
    return (int) Math.max(1, Math.max(cheaperParked, overflow));
  }

  /** How many disks add at most 2^power moves each: C(power + sparePegs, sparePegs). */
  private static long disksWithin(int power, int sparePegs) {
    long binomial = 1;
    for (int i = 1; i <= sparePegs; i++) {
      binomial = binomial * (power + i) / i;
    }
    return binomial;
  }

  private static int leftmost(int pegs) {
    return Integer.numberOfTrailingZeros(pegs);
  }

  @Override
  boolean recurs() {
    return true;
  }

  @Override
  long lengthAsLong() {
    // The sum of length() in a long, since this is called for every part that is written.
    long length = 0;
    for (int power = 0; power < MAX_POWER; power++) {
      long costlier = disks - disksWithin(power - 1, Integer.bitCount(spares));
      if (costlier <= 0) {
        return length;
      }
      length += costlier << Math.max(0, power - 1);
    }
    return TOO_LONG;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof FrameStewart that
        && smallest == that.smallest
        && disks == that.disks
        && from == that.from
        && to == that.to
        && spares == that.spares;
  }

  @Override
  public int hashCode() {
    return 31 * (31 * (31 * (31 * smallest + disks) + from) + to) + spares;
  }
}
