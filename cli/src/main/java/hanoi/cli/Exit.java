package hanoi.cli;

/** The exit codes of every command but {@code checker}, which speaks its judge's. */
final class Exit {
  static final int DONE = 0;
  static final int NEGATIVE = 1;
  static final int BAD_INPUT = 2;
  static final int FAULT = 3;

  /** What a shell reports for a program that SIGPIPE ended. */
  static final int CLOSED_PIPE = 141;

  private Exit() {}
}
