package hanoi.cli.command;

import static hanoi.cli.args.Refusals.require;

import hanoi.cli.args.Arguments;
import hanoi.cli.args.Flag;
import hanoi.cli.args.Refusals;
import hanoi.cli.args.Usage;
import hanoi.cli.io.ExitCode;
import hanoi.cli.io.Streams;
import hanoi.cli.request.Purpose;
import hanoi.cli.request.PuzzleRequest;
import hanoi.cli.show.Picture;
import hanoi.core.Position;
import hanoi.core.Puzzle;
import hanoi.formats.Listing;
import hanoi.formats.words.Words;
import java.math.BigInteger;
import java.util.Optional;

/** {@code hanoi state}. */
public final class StateCommand implements Command {
  private static final Flag<BigInteger> MOVES_MADE =
      Flag.operand("K", StateCommand::parseMoves)
          .help("The number of moves made, from 0.")
          .required();

  private static final Flag<Boolean> DRAW = Flag.toggle("draw", "Draw the pegs instead.");

  private static BigInteger parseMoves(String text) {
    Optional<BigInteger> number = Words.number(text.strip());
    require(number.isPresent(), "expected a whole number, found %s", Words.quote(text));
    require(number.orElseThrow().signum() >= 0, "the number of moves cannot be negative");
    return number.orElseThrow();
  }

  @Override
  public Usage usage() {
    return new Usage("Says where the disks are after K moves.")
        .takes(PuzzleRequest.DISKS, MOVES_MADE)
        .takes(PuzzleRequest.FLAGS)
        .takes(DRAW)
        .notes("The pegs are listed left to right, each from bottom to top, as in 3//2,1.")
        .examples(
            """
            hanoi state 64 1000000000000
            hanoi state 4 5 --draw
            """);
  }

  @Override
  public ExitCode run(Arguments args, Streams streams) {
    PuzzleRequest request = new PuzzleRequest(args, Purpose.SOLVING);
    Puzzle puzzle = request.puzzle(args.get(PuzzleRequest.DISKS), streams);
    BigInteger moves = args.get(MOVES_MADE);
    Listing made =
        Refusals.naming(MOVES_MADE, () -> Listing.of(puzzle).window(BigInteger.ONE, moves));
    Position position = puzzle.positionAfter(made.length());
    if (args.get(DRAW)) {
      Picture.draw(position, request.pegs().names())
          .forEachOrdered(line -> streams.print(line + "\n"));
    } else {
      streams.print(position + "\n");
    }
    return ExitCode.DONE;
  }
}
