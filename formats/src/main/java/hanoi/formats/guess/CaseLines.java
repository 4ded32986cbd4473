package hanoi.formats.guess;

import hanoi.formats.read.CaseFields;
import hanoi.formats.read.LinePattern;
import hanoi.formats.scan.BadLine;
import hanoi.formats.template.Field;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The lines that must stand before and after the moves of an answer, wherever they are found. */
public final class CaseLines {
  private record Found(long line, Map<Field, String> fields) {}

  private final @Nullable LinePattern before;
  private final @Nullable LinePattern after;
  private final Map<LinePattern, Found> found = new HashMap<>();

  public CaseLines(@Nullable LinePattern before, @Nullable LinePattern after) {
    this.before = before;
    this.after = after;
  }

  /** Keeps the first line that fits the opening, and the first after a move that fits the close. */
  public boolean takes(Span line, boolean afterAMove) {
    LinePattern pattern = afterAMove ? after : before;
    Map<Field, String> fields =
        pattern == null ? null : pattern.match(LinePattern.tidy(line.head()));
    return fields != null && found.putIfAbsent(pattern, new Found(line.line(), fields)) == null;
  }

  /** Throws if a line is missing, or its fields are wrong. */
  public void require(int disks, long moves, long lastLine) {
    for (LinePattern pattern : new LinePattern[] {before, after}) {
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
