package hanoi.core;

import java.math.BigInteger;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The result of checking an answer.
 *
 * @param kind the verdict in a word
 * @param moves the number of legal moves made
 * @param shortest the length of the shortest known solution
 * @param remaining the fewest moves still to make, for an unfinished answer on three pegs under the
 *     classic rule
 * @param line the first bad line, counted from 1, or {@link #NO_LINE}
 * @param reason what is wrong, and the peg that the tower ends on if any would do; or else null
 */
public record Verdict(
    Kind kind,
    long moves,
    BigInteger shortest,
    @Nullable BigInteger remaining,
    long line,
    @Nullable String reason) {

  /** The line of a verdict for which no one line is at fault. */
  public static final long NO_LINE = 0;

  /** The verdicts, from best to worst. */
  public enum Kind {
    /** Legal, ends at the goal, and no longer than the shortest known solution. */
    OPTIMAL,
    /** Legal and ends at the goal, in more moves. */
    LONGER,
    /** Legal, but ends elsewhere. */
    UNFINISHED,
    /** A move breaks a rule. */
    ILLEGAL,
    /** The text does not fit the layout. */
    MALFORMED,
    /** The answer could not be opened or read. */
    UNREADABLE;

    /** The name in lower case. */
    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /**
   * The verdict on legal moves that end at the goal.
   *
   * @param moves the number of legal moves made
   * @param shortest the length of the shortest known solution
   * @return a verdict that is optimal or longer
   */
  public static Verdict solved(long moves, BigInteger shortest) {
    if (BigInteger.valueOf(moves).compareTo(shortest) <= 0) {
      return new Verdict(Kind.OPTIMAL, moves, shortest, null, NO_LINE, null);
    }
    String reason = "the goal can be reached in fewer moves";
    return new Verdict(Kind.LONGER, moves, shortest, null, NO_LINE, reason);
  }

  static Verdict unfinished(
      long moves, BigInteger shortest, @Nullable BigInteger remaining, String reason) {
    return new Verdict(Kind.UNFINISHED, moves, shortest, remaining, NO_LINE, reason);
  }

  /**
   * The verdict on an answer with a move that breaks a rule.
   *
   * @param moves the number of legal moves made
   * @param shortest the length of the shortest known solution
   * @param line the line of that move, counted from 1
   * @param reason what is wrong, for a person to read
   * @return that verdict
   */
  public static Verdict illegal(long moves, BigInteger shortest, long line, String reason) {
    return new Verdict(Kind.ILLEGAL, moves, shortest, null, line, reason);
  }

  /**
   * The verdict on an answer whose text does not fit.
   *
   * @param moves the number of legal moves made
   * @param shortest the length of the shortest known solution
   * @param line the line that does not fit, or {@link #NO_LINE}
   * @param reason what is wrong, for a person to read
   * @return that verdict
   */
  public static Verdict malformed(long moves, BigInteger shortest, long line, String reason) {
    return new Verdict(Kind.MALFORMED, moves, shortest, null, line, reason);
  }

  /**
   * The verdict on an answer that has no text at all.
   *
   * @param shortest the length of the shortest known solution
   * @param reason what is wrong, for a person to read
   * @return a verdict that is malformed
   */
  public static Verdict missing(BigInteger shortest, String reason) {
    return malformed(0, shortest, NO_LINE, reason);
  }

  /**
   * The verdict on an answer that could not be opened or read.
   *
   * @param shortest the length of the shortest known solution
   * @param reason what is wrong, for a person to read
   * @return that verdict
   */
  public static Verdict unreadable(BigInteger shortest, String reason) {
    return new Verdict(Kind.UNREADABLE, 0, shortest, null, NO_LINE, reason);
  }

  /**
   * Rewords the reason.
   *
   * @param newReason the reason, or null for none
   * @return a copy of this verdict with that reason
   */
  public Verdict withReason(@Nullable String newReason) {
    return new Verdict(kind, moves, shortest, remaining, line, newReason);
  }

  /**
   * Tells whether the answer passes.
   *
   * @param allowLonger whether it may have more moves than it needs
   * @return true if it is optimal, or longer where that is allowed
   */
  public boolean accepted(boolean allowLonger) {
    return kind == Kind.OPTIMAL || (allowLonger && kind == Kind.LONGER);
  }
}
