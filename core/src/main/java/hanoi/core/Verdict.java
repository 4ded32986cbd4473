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
 * @param line the first bad line, counted from 1, or 0 if no line is at fault
 * @param reason what is wrong, and the peg that the tower ends on if any would do; or else null
 */
public record Verdict(
    Kind kind,
    long moves,
    BigInteger shortest,
    @Nullable BigInteger remaining,
    long line,
    @Nullable String reason) {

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

  /** The verdict on legal moves that end at the goal. */
  public static Verdict solved(long moves, BigInteger shortest) {
    return BigInteger.valueOf(moves).compareTo(shortest) <= 0
        ? new Verdict(Kind.OPTIMAL, moves, shortest, null, 0, null)
        : new Verdict(
            Kind.LONGER, moves, shortest, null, 0, "the goal can be reached in fewer moves");
  }

  /** The same verdict with another reason. */
  public Verdict withReason(@Nullable String newReason) {
    return new Verdict(kind, moves, shortest, remaining, line, newReason);
  }

  /** Whether the answer passes. */
  public boolean accepted(boolean allowLonger) {
    return kind == Kind.OPTIMAL || (allowLonger && kind == Kind.LONGER);
  }
}
