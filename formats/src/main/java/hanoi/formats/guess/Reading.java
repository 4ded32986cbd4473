package hanoi.formats.guess;

import hanoi.core.Position;
import hanoi.core.Verdict;
import hanoi.formats.text.Hint;
import hanoi.formats.words.Alphabet;
import org.jspecify.annotations.Nullable;

/**
 * What a guess has found in a reply with moves, from which the public {@code Finding} is made.
 *
 * @param position where the disks are after the last legal move
 * @param names what the answer calls the pegs
 * @param wording its usual move, as a template
 * @param skipped the number of lines without a move, not counting blank ones
 */
public record Reading(
    Verdict verdict,
    Position position,
    Alphabet names,
    String wording,
    long skipped,
    @Nullable Hint hint) {}
