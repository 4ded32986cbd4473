package hanoi.cli;

import static hanoi.cli.Values.require;

import hanoi.cli.PuzzleRequest.Use;
import hanoi.cli.io.Destination;
import hanoi.cli.io.ExitCode;
import hanoi.cli.io.Streams;
import hanoi.cli.show.Frames;
import hanoi.cli.show.Screen;
import hanoi.cli.show.Svg;
import hanoi.core.Puzzle;
import hanoi.formats.Listing;
import java.io.IOException;
import java.math.BigInteger;
import java.time.Duration;

/** {@code hanoi show}. */
record ShowCommand(Arguments args, Streams streams) {
  ExitCode run() throws IOException {
    double speed =
        args.read("speed", 2.0, text -> Values.decimal(text, 0.01, 1000, "moves a second"));
    Frames frames = frames(new PuzzleRequest(args, Use.SOLVING));
    if (args.has("svg")) {
      require(!args.has("step"), "--step is for a terminal, but a picture plays by itself");
      try (Destination file = Destination.open(args.text("svg"), streams)) {
        file.save(Svg.of(frames, speed));
      }
    } else if (streams.isTerminal(Streams.OUT) && !"dumb".equals(System.getenv("TERM"))) {
      Duration pause = Duration.ofNanos((long) (1e9 / speed));
      new Screen(frames, streams).play(args.has("step") ? null : pause);
    } else {
      frames.print(streams);
    }
    return ExitCode.DONE;
  }

  private Frames frames(PuzzleRequest request) {
    Puzzle puzzle = request.puzzle(streams);
    String tall = "at most %s disks can be shown; `solve --moves A..B` lists any tower's moves";
    require(puzzle.start().disks() <= Frames.MAX_DISKS, tall, Frames.MAX_DISKS);
    Listing whole = Listing.of(puzzle);
    Listing listing = args.read("moves", whole, whole::window);
    BigInteger most = BigInteger.valueOf(Frames.MAX_MOVES);
    String many = "that is %s moves, and at most %s can be shown; choose some with --moves A..B";
    require(listing.length().compareTo(most) <= 0, many, listing.length(), most);
    return Frames.of(puzzle, listing, request.names);
  }
}
