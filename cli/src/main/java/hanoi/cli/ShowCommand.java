package hanoi.cli;

import hanoi.cli.io.Destination;
import hanoi.cli.io.Streams;
import hanoi.cli.show.Frames;
import hanoi.cli.show.Screen;
import hanoi.cli.show.Svg;
import hanoi.core.Puzzle;
import hanoi.formats.BadInputException;
import hanoi.formats.Listing;
import java.io.IOException;
import java.math.BigInteger;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code hanoi show}. */
@Command(
    header = "Shows the moves being made, on the terminal or as a picture.",
    description =
        "Up to 30 disks and 1023 moves. Into a pipe or a file, it draws one position after another.",
    footer = {
      "%nExamples:",
      "  hanoi show 4",
      "  hanoi show 3 --step",
      "  hanoi show 10 --pegs 4 --svg four-pegs.svg",
      "  hanoi show 12 --moves 2040..2056 --speed 1"
    })
public final class ShowCommand implements Action {
  private static final double SLOWEST = 0.01;
  private static final int FASTEST = 1000;

  @Mixin PuzzleOptions puzzle;
  @Mixin WindowOption moves;

  @Option(
      names = "--speed",
      paramLabel = "MOVES_PER_SECOND",
      description = "How fast it plays (default: 2).")
  String speed = "2";

  @Option(names = "--step", description = "At a terminal, wait for Enter before each move.")
  boolean step;

  @Option(
      names = "--svg",
      paramLabel = "FILE",
      description = "Write one picture that plays by itself and loops.")
  @Nullable String svg;

  @Override
  public int run(Streams streams) throws IOException {
    double movesPerSecond = Flags.decimal("--speed", speed, SLOWEST, FASTEST, "moves a second");
    Frames frames = frames(puzzle.puzzle(streams));
    if (svg != null) {
      if (step) {
        throw new BadInputException(
            "--step is for a terminal, but the picture of --svg plays by itself");
      }
      try (Destination file = Destination.open(svg, streams)) {
        file.save(Svg.of(frames, movesPerSecond));
      }
    } else if (streams.isTerminal(Streams.OUT) && !"dumb".equals(System.getenv("TERM"))) {
      new Screen(frames, streams)
          .play(step ? null : Duration.ofNanos((long) (1e9 / movesPerSecond)));
    } else {
      frames.print(streams);
    }
    return Action.DONE;
  }

  private Frames frames(Puzzle asked) {
    if (asked.start().disks() > Frames.MAX_DISKS) {
      throw new BadInputException(
          "at most "
              + Frames.MAX_DISKS
              + " disks can be shown; `solve --moves A..B` lists the moves of a taller tower");
    }
    Listing listing = moves.of(asked);
    if (listing.length().compareTo(BigInteger.valueOf(Frames.MAX_MOVES)) > 0) {
      throw new BadInputException(
          "that is "
              + listing.length()
              + " moves, and at most "
              + Frames.MAX_MOVES
              + " can be shown; choose some with --moves A..B");
    }
    return Frames.of(asked, listing, puzzle.pegs().names());
  }
}
