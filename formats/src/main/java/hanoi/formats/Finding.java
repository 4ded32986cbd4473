package hanoi.formats;

import hanoi.core.Position;
import hanoi.core.Verdict;
import hanoi.formats.text.Hint;
import org.jspecify.annotations.Nullable;

/**
 * A verdict, with what else was found in the answer.
 *
 * @param verdict the result of the check
 * @param position where the disks are after its last legal move
 * @param names what it calls the pegs
 * @param wording a move as a {@link Guesser} read it, as a template; null if none was guessed
 * @param skipped the number of lines that a guesser skipped, not counting blank ones
 * @param hint what may help to read it, if anything
 */
public record Finding(
    Verdict verdict,
    Position position,
    PegNames names,
    @Nullable String wording,
    long skipped,
    @Nullable Hint hint) {

  /** A verdict on an answer in a known wording, with the position that it has reached. */
  static Finding of(Verdict verdict, Position position, PegNames names) {
    return new Finding(verdict, position, names, null, 0, null);
  }

  /**
   * The finding on an answer of which no move was played.
   *
   * @param verdict says why none was
   * @param start where the disks begin, and so still are
   * @return that finding
   */
  public static Finding unplayed(Verdict verdict, Position start) {
    return of(verdict, start, PegNames.NUMBERS);
  }

  /**
   * Replaces the verdict.
   *
   * @param newVerdict the verdict
   * @return a copy of this finding with that verdict
   */
  public Finding withVerdict(Verdict newVerdict) {
    return new Finding(newVerdict, position, names, wording, skipped, hint);
  }

  Finding withHint(@Nullable Hint newHint) {
    return new Finding(verdict, position, names, wording, skipped, newHint);
  }
}
