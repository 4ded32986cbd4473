package hanoi.formats.read;

import hanoi.core.IllegalMoveException;
import hanoi.core.Verdict;
import hanoi.formats.scan.BadLine;
import hanoi.formats.text.Hint;
import java.math.BigInteger;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;

/** The verdict on an answer whose reading has ended in an exception. */
public final class Faults {
  private Faults() {}

  /** An illegal move whose line may only have been misread. */
  static IllegalMoveException illegal(long line, long move, String reason, @Nullable Hint hint) {
    IllegalMoveException illegal = new IllegalMoveException(move, reason);
    illegal.initCause(new BadLine(line, reason, hint));
    return illegal;
  }

  /** The hint of the bad line behind a fault, if there is one. */
  public static @Nullable Hint hint(RuntimeException fault) {
    return ExceptionUtils.getRootCause(fault) instanceof BadLine line ? line.hint() : null;
  }

  /** Takes a bad line, or the illegal move on the given line. */
  public static Verdict verdict(
      RuntimeException fault, long line, long moves, BigInteger shortest) {
    return fault instanceof BadLine bad
        ? new Verdict(Verdict.Kind.MALFORMED, moves, shortest, null, bad.line(), bad.reason())
        : new Verdict(Verdict.Kind.ILLEGAL, moves, shortest, null, line, fault.getMessage());
  }
}
