package hanoi.cli.io;

/** How a run can end. {@code hanoi checker} uses the codes of its contest system. */
public enum ExitCode {
  /** The work is done, and whatever was checked has passed. */
  DONE(0),

  /**
   * Solvers differ, a solver is wrong or slower than its baseline, or an answer is not accepted.
   */
  NEGATIVE(1),

  /** The flags or the input cannot be used. */
  BAD_INPUT(2),

  /** The output could not be written, or the program itself has failed. */
  FAULT(3),

  /** The reader closed the pipe. A shell reports the same for a program that SIGPIPE ended. */
  CLOSED_PIPE(141),

  TESTLIB_ACCEPTED(0),
  TESTLIB_WRONG_ANSWER(1),
  TESTLIB_PRESENTATION_ERROR(2),
  KATTIS_ACCEPTED(42),
  KATTIS_WRONG_ANSWER(43),

  /** A checker could not judge the output, which is no fault of the contestant. */
  JURYS_FAULT(3);

  private final int number;

  ExitCode(int number) {
    this.number = number;
  }

  /** What the process exits with. */
  public int number() {
    return number;
  }
}
