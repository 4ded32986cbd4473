package hanoi.formats.guess;

import hanoi.core.Position;
import hanoi.core.Verdict;
import hanoi.formats.text.Hint;
import hanoi.formats.words.Alphabet;
import org.jspecify.annotations.Nullable;

/** The result of a guess, from which the public {@code Finding} is made. */
public record Reading(
    Verdict verdict,
    Position position,
    Alphabet names,
    @Nullable String wording,
    long skipped,
    @Nullable Hint hint) {}
