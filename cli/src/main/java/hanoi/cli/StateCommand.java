package hanoi.cli;

import static hanoi.cli.Values.require;

import hanoi.cli.PuzzleRequest.Use;
import hanoi.cli.io.ExitCode;
import hanoi.cli.io.Streams;
import hanoi.cli.show.Picture;
import hanoi.core.Position;
import hanoi.core.Puzzle;
import hanoi.formats.Listing;
import hanoi.formats.text.Words;
import java.math.BigInteger;
import java.util.Optional;
import java.util.stream.Stream;

/** {@code hanoi state}. */
record StateCommand(Arguments args, Streams streams) {
  ExitCode run() {
    PuzzleRequest request = new PuzzleRequest(args, Use.SOLVING);
    Puzzle puzzle = request.puzzle(streams);
    Position position = args.read("K", puzzle.start(), moves -> after(moves, puzzle));
    Stream<String> lines =
        args.has("draw") ? Picture.draw(position, request.names) : Stream.of(position.toString());
    lines.forEachOrdered(line -> streams.print(line + "\n"));
    return ExitCode.DONE;
  }

  private static Position after(String moves, Puzzle puzzle) {
    Optional<BigInteger> number = Words.number(moves.strip());
    require(number.isPresent(), "expected a whole number, found %s", Words.quote(moves));
    BigInteger made = number.orElseThrow();
    require(made.signum() >= 0, "the number of moves cannot be negative");
    return puzzle.positionAfter(Listing.of(puzzle).window(BigInteger.ONE, made).length());
  }
}
