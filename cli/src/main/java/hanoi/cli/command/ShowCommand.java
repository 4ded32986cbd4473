package hanoi.cli.command;

import static hanoi.cli.args.Refusals.require;

import hanoi.cli.args.Arguments;
import hanoi.cli.args.Flag;
import hanoi.cli.args.Usage;
import hanoi.cli.args.Value;
import hanoi.cli.io.Destination;
import hanoi.cli.io.ExitCode;
import hanoi.cli.io.Streams;
import hanoi.cli.request.Purpose;
import hanoi.cli.request.PuzzleRequest;
import hanoi.cli.show.Frames;
import hanoi.cli.show.Screen;
import hanoi.cli.show.Svg;
import hanoi.core.Puzzle;
import hanoi.formats.Listing;
import java.io.IOException;
import java.math.BigInteger;
import java.time.Duration;
import java.util.Optional;

/** {@code hanoi show}. */
public final class ShowCommand implements Command {
  private static final Flag<Double> SPEED =
      Flag.option("speed", "MOVES", Value.decimal(0.01, 1000, "moves a second"))
          .help("How many it plays a second.")
          .orElse(2.0);

  private static final Flag<Boolean> STEP =
      Flag.toggle("step", "At a terminal, wait for Enter before each move.");

  private static final Flag<Optional<String>> SVG =
      Flag.option("svg", "FILE", Value.text())
          .help("Write one picture that plays by itself and loops.")
          .optional();

  @Override
  public Usage usage() {
    return new Usage("Shows the moves being made, on the terminal or as a picture.")
        .takes(PuzzleRequest.DISKS)
        .takes(PuzzleRequest.FLAGS)
        .takes(SolveCommand.MOVES, SPEED, STEP, SVG)
        .notes(
            "Up to %s disks and %s moves. Into a pipe or a file, it draws one position after another."
                .formatted(Frames.MAX_DISKS, Frames.MAX_MOVES))
        .examples(
            """
            hanoi show 4
            hanoi show 3 --step
            hanoi show 10 --pegs 4 --svg four-pegs.svg
            hanoi show 12 --moves 2040..2056 --speed 1
            """);
  }

  @Override
  public ExitCode run(Arguments args, Streams streams) throws IOException {
    double speed = args.get(SPEED);
    Frames frames = frames(args, streams);
    Optional<String> svg = args.get(SVG);
    if (svg.isPresent()) {
      require(!args.get(STEP), "%s is for a terminal, but a picture plays by itself", STEP);
      try (Destination file = Destination.open(svg.get(), streams)) {
        file.save(Svg.of(frames, speed));
      }
    } else if (streams.isTerminal(Streams.OUT) && !"dumb".equals(System.getenv("TERM"))) {
      Duration pause = Duration.ofNanos((long) (1e9 / speed));
      new Screen(frames, streams).play(args.get(STEP) ? null : pause);
    } else {
      frames.print(streams);
    }
    return ExitCode.DONE;
  }

  private static Frames frames(Arguments args, Streams streams) {
    PuzzleRequest request = new PuzzleRequest(args, Purpose.SOLVING);
    Puzzle puzzle = request.puzzle(args.get(PuzzleRequest.DISKS), streams);
    String tall = "at most %s disks can be shown; `solve --moves A..B` lists any tower's moves";
    require(puzzle.start().disks() <= Frames.MAX_DISKS, tall, Frames.MAX_DISKS);
    Listing whole = Listing.of(puzzle);
    Listing listing = args.read(SolveCommand.MOVES, whole::window).orElse(whole);
    BigInteger most = BigInteger.valueOf(Frames.MAX_MOVES);
    String many = "that is %s moves, and at most %s can be shown; choose some with --moves A..B";
    require(listing.length().compareTo(most) <= 0, many, listing.length(), most);
    return Frames.of(puzzle, listing, request.pegs().names());
  }
}
