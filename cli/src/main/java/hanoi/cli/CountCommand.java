package hanoi.cli;

import hanoi.cli.io.Streams;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code hanoi count}. */
@Command(
    header = "Counts the moves, exactly and without playing them.",
    footer = {
      "%nExamples:",
      "  hanoi count 100",
      "  hanoi count 10 --pegs 4",
      "  hanoi count 3 --start 3//2,1 --goal 2,1//3"
    })
public final class CountCommand implements Action {
  @Mixin PuzzleOptions puzzle;

  @Override
  public int run(Streams streams) {
    streams.print(puzzle.puzzle(streams).plan().length() + "\n");
    return Action.DONE;
  }
}
