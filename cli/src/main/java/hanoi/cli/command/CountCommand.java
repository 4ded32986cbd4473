package hanoi.cli.command;

import hanoi.cli.args.Arguments;
import hanoi.cli.args.Usage;
import hanoi.cli.io.ExitCode;
import hanoi.cli.io.Streams;
import hanoi.cli.request.Purpose;
import hanoi.cli.request.PuzzleRequest;
import hanoi.core.Puzzle;

/** {@code hanoi count}. */
public final class CountCommand implements Command {

  @Override
  public Usage usage() {
    return new Usage("Counts the moves, exactly and without playing them.")
        .takes(PuzzleRequest.DISKS)
        .takes(PuzzleRequest.FLAGS)
        .examples(
            """
            hanoi count 100
            hanoi count 10 --pegs 4
            hanoi count 3 --start 3//2,1 --goal 2,1//3
            """);
  }

  @Override
  public ExitCode run(Arguments args, Streams streams) {
    PuzzleRequest request = new PuzzleRequest(args, Purpose.SOLVING);
    Puzzle puzzle = request.puzzle(args.get(PuzzleRequest.DISKS), streams);
    streams.print(puzzle.plan().length() + "\n");
    return ExitCode.DONE;
  }
}
