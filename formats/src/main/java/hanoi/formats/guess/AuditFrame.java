package hanoi.formats.guess;

import static java.util.Objects.requireNonNull;

import hanoi.formats.text.BadLine;
import hanoi.formats.text.Field;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The lines around the moves, where a guesser was given them. */
final class Frame {
  private final Given given;
  private final Map<LinePattern, Phrase> found = new HashMap<>();

  Frame(Given given) {
    this.given = given;
  }

  /** Keeps the first line that fits the opening, and the first after a move that fits the close. */
  boolean takes(Phrase phrase, boolean afterAMove) {
    LinePattern pattern = afterAMove ? given.after : given.before;
    return pattern != null
        && fields(pattern, phrase) != null
        && found.putIfAbsent(pattern, phrase) == null;
  }

  void require(long moves, long lastLine) {
    int disks = given.puzzle.start().disks();
    for (LinePattern pattern : Arrays.asList(given.before, given.after)) {
      if (pattern != null) {
        Phrase phrase = found.get(pattern);
        if (phrase == null) {
          throw new BadLine(
              lastLine, "the answer lacks a line such as " + pattern.example(1, disks, moves));
        }
        new CaseFields(1, disks, moves)
            .require(requireNonNull(fields(pattern, phrase)), phrase.line());
      }
    }
  }

  private static @Nullable Map<Field, String> fields(LinePattern pattern, Phrase phrase) {
    return pattern.match(LinePattern.tidy(phrase.text()));
  }
}
