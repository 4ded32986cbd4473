package hanoi.formats.write;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigInteger;

/**
 * A number of any size that counts up in its own decimal digits, so it is never formatted again.
 */
final class Counter {
  /** Room to count on for longer than any run lasts. */
  private static final int SPARE_DIGITS = 20;

  private final byte[] digits;
  private int first = SPARE_DIGITS;

  Counter(BigInteger start) {
    digits = ("0".repeat(SPARE_DIGITS) + start).getBytes(UTF_8);
  }

  void increment() {
    int at = digits.length - 1;
    while (digits[at] == '9') {
      digits[at--] = '0';
    }
    digits[at]++;
    first = Math.min(first, at);
  }

  void putOn(OutputBuffer buffer) {
    buffer.put(digits, first, digits.length - first);
  }
}
