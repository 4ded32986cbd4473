package hanoi.formats.guess;

import hanoi.formats.read.CaseFields;
import hanoi.formats.read.LinePattern;
import hanoi.formats.text.BadLine;
import hanoi.formats.text.Field;
import java.util.HashMap;
import java.util.Map;

/** The lines around the moves, where a guesser was given them. */
final class AuditFrame {
  private record Found(long line, Map<Field, String> fields) {}

  private final Given given;
  private final Map<LinePattern, Found> found = new HashMap<>();

  AuditFrame(Given given) {
    this.given = given;
  }

  /** Keeps the first line that fits the opening, and the first after a move that fits the close. */
  boolean takes(Region.Piece piece, boolean afterAMove) {
    LinePattern pattern = afterAMove ? given.after() : given.before();
    Map<Field, String> fields =
        pattern == null ? null : pattern.match(LinePattern.tidy(piece.head()));
    return fields != null && found.putIfAbsent(pattern, new Found(piece.line(), fields)) == null;
  }

  int lines() {
    return found.size();
  }

  void require(long moves, long lastLine) {
    int disks = given.puzzle().start().disks();
    for (LinePattern pattern : new LinePattern[] {given.before(), given.after()}) {
      Found line = found.get(pattern);
      if (line != null) {
        new CaseFields(1, disks, moves).require(line.fields(), line.line());
      } else if (pattern != null) {
        String example = pattern.example(1, disks, moves);
        throw new BadLine(lastLine, "the answer lacks a line such as " + example);
      }
    }
  }
}
