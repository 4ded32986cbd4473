package hanoi.cli.verdict;

import static hanoi.cli.args.Refusals.require;

import hanoi.cli.args.Flag;
import hanoi.cli.io.Failure;
import hanoi.cli.io.Streams;
import hanoi.core.Position;
import hanoi.core.Verdict;
import hanoi.formats.Finding;
import java.math.BigInteger;
import java.util.Collections;
import java.util.List;

/** What the commands that give verdicts have in common. */
public final class Answers {
  public static final Flag<Boolean> ALLOW_LONGER =
      Flag.toggle("allow-longer", "Accept a legal solution that is not the shortest.");

  private static final Position NO_DISKS = Position.tower(0, Position.MIN_PEGS, 1);

  private Answers() {}

  /** The files to read, which are standard input if none is named. */
  public static List<String> orStandardInput(List<String> files) {
    require(Collections.frequency(files, Streams.DASH) < 2, "standard input can be read only once");
    return files.isEmpty() ? List.of(Streams.DASH) : files;
  }

  /** The finding on an answer that could not be read, whose shortest solution has so many moves. */
  public static Finding unreadable(Throwable cause, BigInteger shortest) {
    return Finding.unplayed(Verdict.unreadable(shortest, Failure.reason(cause)), NO_DISKS);
  }

  /** The finding on an answer that could not be read, and whose puzzle is not known. */
  public static Finding unreadable(String reason) {
    return Finding.unplayed(Verdict.unreadable(BigInteger.ZERO, reason), NO_DISKS);
  }
}
