package hanoi.cli;

import hanoi.cli.io.Streams;
import hanoi.core.Puzzle;
import hanoi.core.outside.NamedSolver;
import hanoi.formats.Format;
import hanoi.formats.Layout;
import hanoi.formats.Listing;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code hanoi compare}. */
@Command(
    header = "Shows that all solvers and the block path write the same bytes.",
    description =
        "Holds each solver to its contract, then prints the SHA-256 of each one's output. If one is wrong, it names the first bad move, and exits 1.",
    footer = {
      "%nExamples:",
      "  hanoi compare 20",
      "  hanoi compare 12 --format board",
      "  hanoi compare 20 --solver com.example.Mine --classpath classes",
      "  hanoi compare 20 --solver Mine@old.jar,Mine@new.jar"
    })
public final class CompareCommand implements Action {
  @Mixin PuzzleOptions puzzle;
  @Mixin FormatOption output;

  @Option(
      names = "--solver",
      split = ",",
      paramLabel = "CLASS[@PATH]",
      description = "Your own solver, which joins the built-in ones.")
  List<String> joining = List.of();

  @Mixin SolverOptions solvers;

  @Override
  public int run(Streams streams) throws IOException {
    puzzle.pegs().requireNoRule("compare, since a solver plays the classic puzzle");
    List<NamedSolver> all =
        Stream.concat(NamedSolver.builtIn().stream(), solvers.resolve(joining, streams).stream())
            .distinct()
            .toList();
    Layout layout = puzzle.pegs().layout(output.format());
    Puzzle asked = puzzle.puzzle(streams);
    RunOptions.admit(Listing.of(asked), layout);
    return new Comparison(asked, layout, output.format() != Format.BOARD, streams).run(all);
  }
}
