package hanoi.core;

import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.List;

/** Plans, one after another. */
final class Sequence extends Plan {
  private final List<Plan> parts;

  Sequence(Plan... parts) {
    this.parts = List.of(parts);
  }

  @Override
  public BigInteger length() {
    return parts.stream().map(Plan::length).reduce(ZERO, BigInteger::add);
  }

  @Override
  List<Plan> parts() {
    return parts;
  }
}
