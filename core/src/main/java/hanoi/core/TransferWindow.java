package hanoi.core;

import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.List;

/**
 * A range of a transfer's moves. A {@link Window} would do, but it subtracts huge numbers at every
 * level. Here one bit of each end says which half it lies in, and the lower bits pass down
 * untouched.
 */
final class TransferWindow extends Plan {
  /** An end with all bits set: whatever the height, the transfer's last move. */
  private static final BigInteger LAST = ZERO.not();

  private final Transfer whole;

  /** The moves made when the range begins and ends, in as many low bits as there are disks. */
  private final BigInteger begin;

  private final BigInteger end;

  TransferWindow(Transfer whole, BigInteger begin, BigInteger end) {
    this.whole = whole;
    this.begin = begin;
    this.end = end;
  }

  @Override
  public BigInteger length() {
    return end.and(whole.length()).subtract(begin.and(whole.length()));
  }

  @Override
  Plan slice(BigInteger skipped, BigInteger length) {
    return whole.slice(begin.and(whole.length()).add(skipped), length);
  }

  @Override
  List<Plan> parts() {
    if (whole.disks() == 0) {
      return List.of();
    }
    boolean beginsLate = begin.testBit(whole.disks() - 1);
    boolean endsLate = end.testBit(whole.disks() - 1);
    if (beginsLate == endsLate) {
      return List.of(new TransferWindow(endsLate ? whole.back() : whole.aside(), begin, end));
    }
    return List.of(cut(whole.aside(), begin, LAST), whole.across(), cut(whole.back(), ZERO, end));
  }

  private static Plan cut(Transfer half, BigInteger begin, BigInteger end) {
    return begin.equals(ZERO) && end.equals(LAST) ? half : new TransferWindow(half, begin, end);
  }
}
