package hanoi.formats.scan;

import hanoi.core.Verdict;
import hanoi.formats.text.Hint;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** What ends the reading of a text: the line at fault, the reason, and what may help. */
public abstract class Fault extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final long line;
  private final String reason;
  private final transient @Nullable Hint hint;

  protected Fault(long line, String reason, @Nullable Hint hint) {
    super(reason);
    this.line = line;
    this.reason = reason;
    this.hint = hint;
  }

  /** The verdict on an answer that ends in this fault, after so many legal moves. */
  public abstract Verdict verdict(long moves, BigInteger shortest);

  public final long line() {
    return line;
  }

  public final String reason() {
    return reason;
  }

  public final @Nullable Hint hint() {
    return hint;
  }
}
