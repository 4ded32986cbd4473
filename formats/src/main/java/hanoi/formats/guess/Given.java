package hanoi.formats.guess;

import hanoi.core.Puzzle;
import hanoi.formats.read.LinePattern;
import hanoi.formats.text.Alphabet;
import hanoi.formats.text.Template;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is known before an answer is read: the puzzle, and as much of the layout as the user gave.
 *
 * @param familiar wordings of a move to try beside those that the answer suggests
 */
public record Given(
    Puzzle puzzle,
    @Nullable Alphabet names,
    @Nullable Template line,
    @Nullable LinePattern before,
    @Nullable LinePattern after,
    List<Template> familiar) {}
