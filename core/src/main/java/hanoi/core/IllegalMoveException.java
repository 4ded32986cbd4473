package hanoi.core;

/** A move broke a rule. The message names the move and the rule. */
public final class IllegalMoveException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  /**
   * An exception for one move.
   *
   * @param move the number of the move, counted from 1
   * @param reason completes a sentence that begins with "move 7"
   */
  public IllegalMoveException(long move, String reason) {
    super("move " + move + " " + reason);
  }
}
