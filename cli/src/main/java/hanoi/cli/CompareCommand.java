package hanoi.cli;

import hanoi.cli.PuzzleRequest.Use;
import hanoi.cli.io.Streams;
import hanoi.core.Puzzle;
import hanoi.core.plugin.NamedSolver;
import hanoi.formats.Format;
import hanoi.formats.Layout;
import hanoi.formats.Listing;
import java.util.List;
import java.util.stream.Stream;

/** {@code hanoi compare}. */
record CompareCommand(Arguments args, Streams streams) {
  int run() {
    PuzzleRequest request = new PuzzleRequest(args, Use.SOLVING);
    request.requireNoRule("compare, since a solver plays the classic puzzle");
    List<NamedSolver> joining = new SolverFinder(args, streams).listed();
    List<NamedSolver> all =
        Stream.concat(NamedSolver.builtIn().stream(), joining.stream()).distinct().toList();
    Format format = args.choice("format", Format.PEG);
    Layout layout = request.layout(format);
    Puzzle puzzle = request.puzzle(streams);
    PrintJob.printable(Listing.of(puzzle), layout);
    return new Comparison(puzzle, layout, format != Format.BOARD, streams).run(all);
  }
}
