package hanoi.formats.read;

import hanoi.core.Position;
import hanoi.formats.read.Lines.Line;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Signs that an answer which has failed as one case holds several. */
final class SecondCase {
  /** The number of lines past a fault that are searched for the header of a second case. */
  private static final int LINES_SEARCHED = 10_000;

  private SecondCase() {}

  /** Reads on, and tells whether another header comes soon. */
  static boolean findsHeader(Lines lines, LinePattern header) throws IOException {
    for (int searched = 0; searched < LINES_SEARCHED; searched++) {
      Line line = lines.peek();
      if (line == null) {
        return false;
      }
      if (line.move() == null && header.match(line.tidy()) != null) {
        return true;
      }
      lines.skip();
    }
    return false;
  }

  /**
   * Whether the line that has failed takes the smallest disk from its first peg again, just as a
   * tower has arrived. Without headers, nothing else marks a new case.
   */
  static boolean startsOver(@Nullable Line line, Answer.Case failed) {
    WrittenMove move = line == null ? null : line.move();
    Position start = failed.puzzle().start();
    int firstPeg = start.towerPeg();
    boolean startsAsTower = firstPeg > 0;
    if (!startsAsTower || move == null || move.disk() > 1 || move.from() != firstPeg) {
      return false;
    }
    Position reached = failed.replay().position();
    Position goal = failed.puzzle().goal();
    int arrived = 0;
    while (arrived < start.disks() && reached.pegOf(arrived + 1) == goal.pegOf(arrived + 1)) {
      arrived++;
    }
    int unmoved = reached.stack(firstPeg).size();
    return arrived > 0 && arrived + unmoved == start.disks();
  }
}
