package hanoi.formats.guess;

import static java.util.Objects.requireNonNull;

import hanoi.formats.read.CaseFields;
import hanoi.formats.read.LinePattern;
import hanoi.formats.text.BadLine;
import hanoi.formats.text.Field;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The lines around the moves, where a guesser was given them. */
final class AuditFrame {
  private final Given given;
  private final Map<LinePattern, Region.Piece> found = new HashMap<>();

  AuditFrame(Given given) {
    this.given = given;
  }

  /** Keeps the first line that fits the opening, and the first after a move that fits the close. */
  boolean takes(Region.Piece piece, boolean afterAMove) {
    LinePattern pattern = afterAMove ? given.after() : given.before();
    return pattern != null
        && fields(pattern, piece) != null
        && found.putIfAbsent(pattern, piece) == null;
  }

  int lines() {
    return found.size();
  }

  void require(long moves, long lastLine) {
    int disks = given.puzzle().start().disks();
    for (LinePattern pattern : Arrays.asList(given.before(), given.after())) {
      if (pattern != null) {
        Region.Piece piece = found.get(pattern);
        if (piece == null) {
          throw new BadLine(
              lastLine, "the answer lacks a line such as " + pattern.example(1, disks, moves));
        }
        new CaseFields(1, disks, moves)
            .require(requireNonNull(fields(pattern, piece)), piece.line());
      }
    }
  }

  private static @Nullable Map<Field, String> fields(LinePattern pattern, Region.Piece piece) {
    return pattern.match(LinePattern.tidy(piece.text()));
  }
}
