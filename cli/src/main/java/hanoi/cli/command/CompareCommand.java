package hanoi.cli.command;

import static hanoi.cli.args.Refusals.require;

import hanoi.cli.args.Arguments;
import hanoi.cli.args.Flag;
import hanoi.cli.args.Usage;
import hanoi.cli.args.Value;
import hanoi.cli.compare.Comparison;
import hanoi.cli.compare.ComparisonReport;
import hanoi.cli.io.ExitCode;
import hanoi.cli.io.Streams;
import hanoi.cli.request.LayoutRequest;
import hanoi.cli.request.Purpose;
import hanoi.cli.request.PuzzleRequest;
import hanoi.cli.request.SolverFinder;
import hanoi.core.Position;
import hanoi.core.Puzzle;
import hanoi.core.plugin.NamedSolver;
import hanoi.formats.Format;
import hanoi.formats.Layout;
import hanoi.formats.Listing;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** {@code hanoi compare}. */
public final class CompareCommand implements Command {
  private static final Flag<List<Integer>> HEIGHTS =
      Flag.operand("N", Value.wholeNumbers(0, Position.MAX_DISKS, "disks"))
          .help("The number of disks; or several, as in 0..20 or 10,15,20.")
          .required();

  private static final Flag<List<Format>> FORMATS =
      Flag.option("format", "FORMAT", Value.listOf(LayoutRequest.FORMAT_NAME))
          .help("The wordings of the moves.")
          .orElse(List.of(Format.PEG));

  private static final Flag<Optional<List<String>>> OWN_SOLVERS =
      Flag.option("solver", "OWN", Value.listOf(Value.text()))
          .help("Your own, as FILE.java, CLASS or CLASS@PATH, to join the built-in solvers.")
          .optional();

  @Override
  public Usage usage() {
    return new Usage("Shows that all solvers and the block path write the same bytes.")
        .takes(HEIGHTS)
        .takes(PuzzleRequest.FLAGS)
        .takes(FORMATS, OWN_SOLVERS, SolverFinder.CLASSPATH)
        .notes(
            """
            Holds each solver to its contract, then prints the SHA-256 of each one's output; for several
            heights or formats, a row for each of those. If a solver is wrong, it names the first bad move,
            and exits 1.
            """)
        .examples(
            """
            hanoi compare 20
            hanoi compare 0..20 --format peg,plate
            hanoi compare 12 --format board
            hanoi compare 0..20 --solver Mine.java
            hanoi compare 20 --solver Mine@old.jar,Mine@new.jar
            """);
  }

  @Override
  public ExitCode run(Arguments args, Streams streams) {
    PuzzleRequest request = new PuzzleRequest(args, Purpose.SOLVING);
    request.tower().requireNoRule("compare, since a solver plays the classic puzzle");
    List<NamedSolver> solvers = solvers(args, streams);
    List<Format> formats = args.get(FORMATS).stream().distinct().toList();
    List<Integer> heights = args.get(HEIGHTS);
    require(!formats.isEmpty() && !heights.isEmpty(), "an empty list leaves nothing to compare");
    require(
        heights.size() == 1 || !request.hasPosition(),
        "N: a position has one number of disks, so --start and --goal take no range or list");

    // Whatever would be refused is refused for the tallest, and so before any work.
    Puzzle tallest = request.puzzle(Collections.max(heights), streams);
    List<Comparison> tallestOfEachFormat = new ArrayList<>();
    for (Format format : formats) {
      Layout layout = LayoutRequest.layout(format, request.pegs());
      PrintJob.requirePrintable(Listing.of(tallest), layout);
      tallestOfEachFormat.add(new Comparison(format, layout, tallest));
    }

    ComparisonReport report = new ComparisonReport(solvers, streams);
    if (formats.size() == 1 && heights.size() == 1) {
      report.printEachOutput(tallestOfEachFormat.get(0));
    } else {
      for (Comparison comparison : tallestOfEachFormat) {
        for (int disks : heights) {
          // A position may come from a pipe, which can be read only once.
          Puzzle puzzle = heights.size() == 1 ? tallest : request.puzzle(disks, streams);
          report.printRow(new Comparison(comparison.format(), comparison.layout(), puzzle));
        }
      }
    }
    return report.conclude();
  }

  /** The built-in solvers, and then the user's own. */
  private static List<NamedSolver> solvers(Arguments args, Streams streams) {
    SolverFinder finder = new SolverFinder(args, streams);
    List<NamedSolver> own = args.read(OWN_SOLVERS, finder::findAll).orElse(List.of());
    return Stream.concat(NamedSolver.builtIn().stream(), own.stream()).distinct().toList();
  }
}
