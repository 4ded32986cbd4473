package hanoi.cli;

import static hanoi.cli.Values.require;

import hanoi.cli.PuzzleRequest.Use;
import hanoi.cli.io.ExitCode;
import hanoi.cli.io.Streams;
import hanoi.core.Position;
import hanoi.core.Puzzle;
import hanoi.core.plugin.NamedSolver;
import hanoi.formats.Format;
import hanoi.formats.Listing;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** {@code hanoi compare}. */
record CompareCommand(Arguments args, Streams streams) {
  ExitCode run() {
    PuzzleRequest request = new PuzzleRequest(args, Use.SOLVING);
    request.requireNoRule("compare, since a solver plays the classic puzzle");
    List<NamedSolver> solvers = solvers();
    List<Format> formats = formats();
    List<Integer> heights = heights();
    require(!formats.isEmpty() && !heights.isEmpty(), "an empty list leaves nothing to compare");
    require(
        heights.size() == 1 || !(args.has("start") || args.has("goal")),
        "N: a position has one number of disks, so --start and --goal take no range or list");

    // Whatever would be refused is refused for the tallest, and so before any work.
    Puzzle tallest = request.puzzle(Collections.max(heights), streams);
    for (Format format : formats) {
      PrintJob.printable(Listing.of(tallest), request.layout(format));
    }

    ComparisonReport report = new ComparisonReport(solvers, streams);
    if (formats.size() == 1 && heights.size() == 1) {
      report.printEachOutput(
          new Comparison(formats.get(0), request.layout(formats.get(0)), tallest));
    } else {
      for (Format format : formats) {
        for (int disks : heights) {
          // A position may come from a pipe, which can be read only once.
          Puzzle puzzle = heights.size() == 1 ? tallest : request.puzzle(disks, streams);
          report.printRow(new Comparison(format, request.layout(format), puzzle));
        }
      }
    }
    return report.conclude();
  }

  /** The built-in solvers, and then the user's own. */
  private List<NamedSolver> solvers() {
    List<NamedSolver> joining = new SolverFinder(args, streams).listed();
    return Stream.concat(NamedSolver.builtIn().stream(), joining.stream()).distinct().toList();
  }

  private List<Format> formats() {
    List<Format> all = List.of(Format.values());
    return args.readAll("format", "peg", name -> Values.choice("format", all, name)).stream()
        .distinct()
        .toList();
  }

  private List<Integer> heights() {
    return args
        .readAll("N", "", range -> Values.range(range, 0, Position.MAX_DISKS, "disks"))
        .stream()
        .flatMap(IntStream::boxed)
        .distinct()
        .toList();
  }
}
