package hanoi.cli;

import hanoi.cli.io.Streams;
import hanoi.core.Puzzle;
import hanoi.core.Verdict;
import hanoi.formats.BadInputException;
import hanoi.formats.Finding;
import hanoi.formats.PegNames;
import java.util.Collections;
import java.util.List;
import picocli.CommandLine.Option;

/** What the commands that give verdicts have in common. */
public final class Grading {
  @Option(
      names = "--allow-longer",
      description = "Accept a legal solution that is not the shortest.")
  public boolean allowLonger;

  public static void requireOneDash(List<String> files) {
    if (Collections.frequency(files, Streams.DASH) > 1) {
      throw new BadInputException("standard input can be read only once");
    }
  }

  public static Finding unreadable(String cause, Puzzle puzzle) {
    return unplayed(Verdict.Kind.UNREADABLE, cause, puzzle);
  }

  /** The finding on an answer of which no move was played. */
  public static Finding unplayed(Verdict.Kind kind, String cause, Puzzle puzzle) {
    return new Finding(
        new Verdict(kind, 0, puzzle.plan().length(), null, 0, cause),
        puzzle.start(),
        PegNames.NUMBERS,
        null,
        0,
        null);
  }
}
