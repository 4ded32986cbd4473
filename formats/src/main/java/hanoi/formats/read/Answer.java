package hanoi.formats.read;

import hanoi.core.Puzzle;
import hanoi.core.Replay;
import hanoi.formats.scan.BadLine;
import java.io.IOException;

/**
 * Untrusted text that is being read as moves. Text that does not fit gets a {@link BadLine}, and a
 * move that breaks a rule a {@link BadMove}.
 */
public interface Answer {
  /**
   * A puzzle, and the replay that its moves go into.
   *
   * @param moreMayFollow if not, the case takes every move there is
   */
  record Case(long number, Puzzle puzzle, Replay replay, boolean moreMayFollow) {}

  void play(Case next) throws IOException;

  /** Whether moves, or another case, come next. */
  boolean goesOn() throws IOException;

  /** Throws if anything is left that should not be there. */
  void requireEnd() throws IOException;

  /**
   * Whether a case that has failed seems to be followed by another. This may read on, so nothing
   * else can be asked afterwards.
   */
  default boolean showsSecondCase(Case failed) throws IOException {
    return false;
  }

  /** The line of the current move. */
  long line();
}
