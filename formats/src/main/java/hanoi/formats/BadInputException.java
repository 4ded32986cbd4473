package hanoi.formats;

/** Text that cannot be used. The message names the cause, and the line if there is one. */
public final class BadInputException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  private final long line;
  private final String reason;

  /** A fault that belongs to no line. */
  public BadInputException(String reason) {
    this(0, reason);
  }

  BadInputException(long line, String reason) {
    super(line == 0 ? reason : "line " + line + ": " + reason);
    this.line = line;
    this.reason = reason;
  }

  static BadInputException tooLong(long line, CharSequence text, int limit) {
    return new BadInputException(
        line, Words.quote(text.toString()) + " runs on for more than " + limit + " characters");
  }

  long line() {
    return line;
  }

  String reason() {
    return reason;
  }
}
