package hanoi.cli;

import static java.math.BigInteger.ONE;

import hanoi.cli.io.Streams;
import hanoi.core.Position;
import hanoi.core.Puzzle;
import hanoi.formats.Listing;
import hanoi.formats.Positions;
import hanoi.formats.Words;
import java.math.BigInteger;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code hanoi state}. */
@Command(
    header = "Says where the disks are after K moves.",
    description = "The pegs are listed left to right, each from bottom to top, as in 3//2,1.",
    footer = {"%nExamples:", "  hanoi state 64 1000000000000", "  hanoi state 4 5 --draw"})
public final class StateCommand implements Action {
  @Mixin PuzzleOptions puzzle;

  @Parameters(index = "1", paramLabel = "K", description = "The number of moves made, from 0.")
  String moves;

  @Option(names = "--draw", description = "Draw the pegs instead.")
  boolean draw;

  @Override
  public int run(Streams streams) {
    Puzzle solved = puzzle.puzzle(streams);
    BigInteger made =
        Words.number(moves.strip())
            .orElseThrow(
                () -> Flags.refusal("K", "expected a whole number, found " + Words.quote(moves)));
    if (made.signum() < 0) {
      throw Flags.refusal("K", "the number of moves cannot be negative");
    }
    Flags.blaming("K", () -> Listing.of(solved).window(ONE, made));
    Position position = solved.positionAfter(made);
    Stream<String> lines =
        draw ? Positions.draw(position, puzzle.pegs().names()) : Stream.of(position.toString());
    lines.forEachOrdered(line -> streams.print(line + "\n"));
    return Action.DONE;
  }
}
