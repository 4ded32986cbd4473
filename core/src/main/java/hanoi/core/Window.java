package hanoi.core;

import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/**
 * A range of another plan's moves. Its parts are that plan's parts, with the two outermost cut
 * short.
 */
final class Window extends Plan {
  private final Plan whole;
  private final BigInteger skipped;
  private final BigInteger length;

  Window(Plan whole, BigInteger skipped, BigInteger length) {
    this.whole = whole;
    this.skipped = skipped;
    this.length = length;
  }

  @Override
  public BigInteger length() {
    return length;
  }

  @Override
  Plan slice(BigInteger skippedHere, BigInteger newLength) {
    return new Window(whole, skipped.add(skippedHere), newLength);
  }

  @Override
  List<Plan> parts() {
    List<Plan> inside = new ArrayList<>();
    BigInteger toSkip = skipped;
    BigInteger toTake = length;
    for (Iterator<Plan> parts = whole.parts().iterator(); toTake.signum() > 0; ) {
      Plan part = parts.next();
      BigInteger size = part.length();
      if (toSkip.compareTo(size) >= 0) {
        toSkip = toSkip.subtract(size);
      } else {
        BigInteger taken = toTake.min(size.subtract(toSkip));
        inside.add(taken.equals(size) ? part : part.slice(toSkip, taken));
        toSkip = ZERO;
        toTake = toTake.subtract(taken);
      }
    }
    return inside;
  }
}
