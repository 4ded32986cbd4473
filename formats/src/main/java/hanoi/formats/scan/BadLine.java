package hanoi.formats.scan;

import hanoi.core.Verdict;
import hanoi.formats.text.BadInputException;
import hanoi.formats.text.Hint;
import hanoi.formats.words.Words;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** Text that does not fit, and where. It becomes a verdict, or a refusal of the input. */
public final class BadLine extends Fault {
  private static final long serialVersionUID = 1;

  /** Added to a reason that quotes bytes which could not be decoded. */
  private static final String NOT_UNICODE = "; it is not in UTF-8 or UTF-16: save it as UTF-8";

  public BadLine(long line, String reason) {
    this(line, reason, null);
  }

  public BadLine(long line, String reason, @Nullable Hint hint) {
    super(line, explainUndecoded(reason), hint);
  }

  private static String explainUndecoded(String reason) {
    return reason.indexOf('\ufffd') < 0 ? reason : reason.replace('\ufffd', '?') + NOT_UNICODE;
  }

  /** A fault of a whole answer or row, for which no one line is to blame. */
  public static BadLine ofWhole(String reason) {
    return new BadLine(Verdict.NO_LINE, reason);
  }

  /** A fault of a whole row, which may go once the key of this field is named. */
  public static BadLine inField(String field, String reason) {
    return new BadLine(Verdict.NO_LINE, reason, new Hint.NameKey(field));
  }

  static BadLine tooLong(long line, CharSequence text, int limit) {
    return new BadLine(
        line, Words.quote(text.toString()) + " runs on for more than " + limit + " characters");
  }

  /** A line that a guesser might still read. */
  public static BadLine misworded(long line, String reason) {
    return new BadLine(line, reason, new Hint.Guess());
  }

  @Override
  public Verdict verdict(long moves, BigInteger shortest) {
    return Verdict.malformed(moves, shortest, line(), reason());
  }

  /** The refusal of input that has this line. */
  public BadInputException refusal() {
    return new BadInputException("line " + line() + ": " + reason());
  }
}
