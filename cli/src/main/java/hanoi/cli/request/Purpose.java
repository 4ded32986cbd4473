package hanoi.cli.request;

/** What a puzzle is asked for, which decides how its first and last peg may be named. */
public enum Purpose {
  /** To solve the puzzle. Both pegs go by their names. */
  SOLVING,

  /** To check answers in a known wording. The last peg may also be "any". */
  CHECKING,

  /**
   * To check answers in any wording. The last peg may be "any", and where no names are given, a
   * letter stands for a peg: A or X for the first.
   */
  GUESSING
}
