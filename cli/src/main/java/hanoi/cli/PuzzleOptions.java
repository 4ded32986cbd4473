package hanoi.cli;

import hanoi.cli.io.Failure;
import hanoi.cli.io.Streams;
import hanoi.core.Position;
import hanoi.core.Puzzle;
import hanoi.formats.Positions;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The number of disks, and the flags that say where they start and end. */
public final class PuzzleOptions {
  @Parameters(index = "0", paramLabel = "N", description = "The number of disks, 0 to 100000.")
  String disks;

  @Mixin PegOptions pegs;

  @Option(
      names = "--start",
      paramLabel = "POSITION",
      description =
          "Start here instead: pegs left to right, each from bottom to top, as in 3//2,1; or @FILE.")
  @Nullable String start;

  @Option(
      names = "--goal",
      paramLabel = "POSITION",
      description = "End here instead, in the same notation.")
  @Nullable String goal;

  public PegSpec pegs() {
    return pegs.spec(PegSpec.Use.SOLVING);
  }

  public PuzzleSpec spec(PegSpec.Use use) {
    return new PuzzleSpec(disks, pegs.spec(use), start, goal);
  }

  /** The puzzle to be solved. */
  public Puzzle puzzle(Streams streams) {
    return puzzle(spec(PegSpec.Use.SOLVING), streams);
  }

  /** On the command line, a position may be in a file. */
  public static Puzzle puzzle(PuzzleSpec spec, Streams streams) {
    return spec.puzzle(
        (text, disks, pegs) ->
            text.startsWith("@")
                ? read(text.substring(1), disks, pegs, streams)
                : Positions.parse(text, disks, pegs));
  }

  private static Position read(String file, int disks, int pegs, Streams streams) {
    // Standard input may hold an answer, so a dash is a plain name here.
    try (InputStream in = streams.open(file.equals(Streams.DASH) ? "./-" : file)) {
      return Positions.read(in, disks, pegs);
    } catch (IOException e) {
      throw Failure.reading(file, e);
    }
  }
}
