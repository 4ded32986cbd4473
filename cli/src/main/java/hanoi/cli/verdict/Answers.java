package hanoi.cli.verdict;

import static hanoi.cli.args.Refusals.require;

import hanoi.cli.args.Flag;
import hanoi.cli.io.Failure;
import hanoi.cli.io.Streams;
import hanoi.core.Puzzle;
import hanoi.core.Verdict;
import hanoi.formats.Finding;
import hanoi.formats.PegNames;
import java.util.Collections;
import java.util.List;

/** What the commands that give verdicts have in common. */
public final class Answers {
  public static final Flag<Boolean> ALLOW_LONGER =
      Flag.toggle("allow-longer", "Accept a legal solution that is not the shortest.");

  private Answers() {}

  /** The files to read, which are standard input if none is named. */
  public static List<String> orStandardInput(List<String> files) {
    require(Collections.frequency(files, Streams.DASH) < 2, "standard input can be read only once");
    return files.isEmpty() ? List.of(Streams.DASH) : files;
  }

  /** The finding on an answer that could not be read, for this cause. */
  public static Finding unreadable(Throwable cause, Puzzle puzzle) {
    return unplayed(Verdict.Kind.UNREADABLE, Failure.reason(cause), puzzle);
  }

  /** The finding on an answer of which no move was played. */
  public static Finding unplayed(Verdict.Kind kind, String reason, Puzzle puzzle) {
    Verdict verdict = new Verdict(kind, 0, puzzle.plan().length(), null, 0, reason);
    return new Finding(verdict, puzzle.start(), PegNames.NUMBERS, null, 0, null);
  }
}
