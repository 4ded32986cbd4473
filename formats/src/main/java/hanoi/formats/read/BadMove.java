package hanoi.formats.read;

import hanoi.core.IllegalMoveException;
import hanoi.core.Verdict;
import hanoi.formats.scan.Fault;
import hanoi.formats.text.Hint;
import java.math.BigInteger;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A move of an answer that breaks a rule, and its line. */
public final class BadMove extends Fault {
  private static final long serialVersionUID = 1;

  public BadMove(long line, IllegalMoveException broken) {
    this(line, broken, null);
  }

  /** The hint is for a move that may only have been misread. */
  BadMove(long line, IllegalMoveException broken, @Nullable Hint hint) {
    super(line, Objects.requireNonNull(broken.getMessage()), hint);
  }

  @Override
  public Verdict verdict(long moves, BigInteger shortest) {
    return Verdict.illegal(moves, shortest, line(), reason());
  }
}
