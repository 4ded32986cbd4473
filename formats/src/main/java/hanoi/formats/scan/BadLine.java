package hanoi.formats.scan;

import hanoi.formats.text.BadInputException;
import hanoi.formats.text.Hint;
import hanoi.formats.words.Words;
import org.jspecify.annotations.Nullable;

/** Text that does not fit, and where. It becomes a verdict, or a refusal of the input. */
public final class BadLine extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** Added to a reason that quotes bytes which could not be decoded. */
  private static final String NOT_UNICODE = "; it is not in UTF-8 or UTF-16: save it as UTF-8";

  private final long line;
  private final String reason;
  private final transient @Nullable Hint hint;

  public BadLine(long line, String reason) {
    this(line, reason, null);
  }

  public BadLine(long line, String reason, @Nullable Hint hint) {
    super(reason);
    this.line = line;
    this.reason =
        reason.indexOf('\ufffd') < 0 ? reason : reason.replace('\ufffd', '?') + NOT_UNICODE;
    this.hint = hint;
  }

  static BadLine tooLong(long line, CharSequence text, int limit) {
    return new BadLine(
        line, Words.quote(text.toString()) + " runs on for more than " + limit + " characters");
  }

  /** A line that a guesser might still read. */
  public static BadLine misworded(long line, String reason) {
    return new BadLine(line, reason, new Hint.Guess());
  }

  public @Nullable Hint hint() {
    return hint;
  }

  public long line() {
    return line;
  }

  public String reason() {
    return reason;
  }

  public BadInputException refusal() {
    return new BadInputException("line " + line + ": " + reason);
  }
}
