package hanoi.cli;

import static hanoi.cli.Values.require;

import hanoi.cli.io.Failure;
import hanoi.cli.io.Streams;
import hanoi.core.Puzzle;
import hanoi.core.Verdict;
import hanoi.formats.Finding;
import hanoi.formats.PegNames;
import java.util.Collections;
import java.util.List;

/** What the commands that give verdicts have in common. */
final class Answers {
  private Answers() {}

  /** The files that an operand names, or else standard input. */
  static List<String> files(Arguments args, String operand) {
    List<String> files = args.all(operand, Streams.DASH);
    require(Collections.frequency(files, Streams.DASH) < 2, "standard input can be read only once");
    return files;
  }

  static Finding unreadable(Throwable cause, Puzzle puzzle) {
    return unplayed(Verdict.Kind.UNREADABLE, Failure.reason(cause), puzzle);
  }

  /** The finding on an answer of which no move was played. */
  static Finding unplayed(Verdict.Kind kind, String reason, Puzzle puzzle) {
    Verdict verdict = new Verdict(kind, 0, puzzle.plan().length(), null, 0, reason);
    return new Finding(verdict, puzzle.start(), PegNames.NUMBERS, null, 0, null);
  }
}
