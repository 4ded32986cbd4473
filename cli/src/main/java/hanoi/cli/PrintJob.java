package hanoi.cli;

import static hanoi.cli.Values.require;

import hanoi.cli.io.Destination;
import hanoi.cli.io.Streams;
import hanoi.core.Solver;
import hanoi.core.plugin.NamedSolver;
import hanoi.formats.Layout;
import hanoi.formats.Listing;
import hanoi.formats.Printer;
import hanoi.formats.text.Output;
import java.io.IOException;

/**
 * A printer and its destination, as the flags ask for them. Closed without {@link #finish}, it
 * leaves an old file as it was.
 */
final class PrintJob implements Output, AutoCloseable {
  private final Destination destination;
  private final Progress progress;
  private final Printer printer;
  private double total;

  PrintJob(Layout layout, PuzzleRequest request, Streams streams) {
    Arguments args = request.args;
    Solver solver = null;
    if (args.has("solver")) {
      request.requireNoRule("--solver, since a solver plays the classic puzzle");
      NamedSolver named = new SolverFinder(args, streams).namedBy("solver");
      solver = named.isBuiltIn() ? named.solver() : SolverGuard.watch(named, streams).watched();
    }
    destination = Destination.open(args.text("output", Streams.DASH), streams);
    progress = new Progress(args, streams, destination::isTerminal);
    printer = solver == null ? layout.printer(this) : layout.printer(this, solver);
    // Even if the solver ends the JVM, its moves are written and no temporary file stays.
    SolverGuard.beforeHalting(this::close);
  }

  /** The listing, unless it is too long or does not suit the layout. */
  static Listing printable(Listing listing, Layout layout) {
    require(
        listing.length().bitLength() <= Long.SIZE,
        "that is more than 2^64 - 1 moves, too many to list; `solve --moves A..B` gives some of them, and `count` their number");
    return Values.naming("--format", () -> layout.requireFit(listing));
  }

  void print(Listing listing) {
    double moves = listing.length().doubleValue();
    destination.expect(moves * printer.leastBytesPerMove(listing));
    total += moves;
    printer.print(listing);
  }

  void flush() {
    printer.flush();
    destination.flush();
  }

  void finish() {
    printer.flush();
    destination.commit();
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    destination.write(bytes, offset, length);
    progress.update((double) printer.moves(), total);
  }

  @Override
  public void writeBlock(byte[] block) throws IOException {
    destination.writeBlock(block);
    progress.update((double) printer.moves(), total);
  }

  /** What came before a bad case or a solver's fault still reaches standard output. */
  @Override
  public void close() {
    try (destination;
        progress) {
      flush();
    }
  }
}
