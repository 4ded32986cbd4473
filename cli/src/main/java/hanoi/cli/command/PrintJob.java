package hanoi.cli.command;

import static hanoi.cli.args.Refusals.require;

import hanoi.cli.args.Arguments;
import hanoi.cli.args.Flag;
import hanoi.cli.args.Refusals;
import hanoi.cli.args.Value;
import hanoi.cli.io.Destination;
import hanoi.cli.io.Streams;
import hanoi.cli.request.LayoutRequest;
import hanoi.cli.request.SolverFinder;
import hanoi.cli.request.SolverGuard;
import hanoi.cli.request.TowerRequest;
import hanoi.core.Solver;
import hanoi.core.plugin.NamedSolver;
import hanoi.formats.Layout;
import hanoi.formats.Listing;
import hanoi.formats.Printer;
import hanoi.formats.text.Output;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/**
 * A printer and its destination, as the flags ask for them. Closed without {@link #finish}, it
 * leaves an old file as it was.
 */
final class PrintJob implements Output, AutoCloseable {
  static final Flag<String> OUTPUT =
      Flag.option("output", "FILE", Value.text())
          .letter('o')
          .help("Write to FILE, which changes only if all goes well.")
          .orElse(Streams.DASH, "standard output");

  private static final Flag<Optional<String>> SOLVER =
      Flag.option("solver", "SOLVER", SolverFinder.NAME)
          .help(
              "Let this solver play every move; your own is FILE.java, CLASS or CLASS@PATH."
                  + " By default, small towers are rendered once and reused.")
          .optional();

  static final List<Flag<?>> FLAGS =
      List.of(OUTPUT, SOLVER, SolverFinder.CLASSPATH, Progress.SHOW, Progress.HIDE);

  private final Destination destination;
  private final Progress progress;
  private final Printer printer;
  private double total;

  /** Reads the {@link #FLAGS}, and opens the destination. */
  PrintJob(Layout layout, TowerRequest tower, Arguments args, Streams streams) {
    if (args.has(SOLVER)) {
      tower.requireNoRule(SOLVER + ", since a solver plays the classic puzzle");
    }
    Optional<Solver> solver = args.read(SOLVER, name -> load(name, args, streams));
    destination = Destination.open(args.get(OUTPUT), streams);
    progress = new Progress(args, streams, destination::isTerminal);
    printer = solver.isPresent() ? layout.printer(this, solver.get()) : layout.printer(this);
    // Even if the solver ends the JVM, its moves are written and no temporary file stays.
    SolverGuard.beforeHalting(this::close);
  }

  private static Solver load(String name, Arguments args, Streams streams) {
    NamedSolver named = new SolverFinder(args, streams).find(name);
    return named.isBuiltIn() ? named.solver() : SolverGuard.watch(named, streams).watched();
  }

  /** Refuses a listing that is too long, or does not suit the layout. */
  static void requirePrintable(Listing listing, Layout layout) {
    require(
        listing.length().bitLength() <= Long.SIZE,
        "that is more than 2^64 - 1 moves, too many to list; `solve --moves A..B` gives some of them, and `count` their number");
    Refusals.naming(LayoutRequest.FORMAT, () -> layout.requireFit(listing));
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

  /**
   * Closes the destination. What came before a bad case or a solver's fault still reaches standard
   * output.
   */
  @Override
  public void close() {
    try (destination;
        progress) {
      flush();
    }
  }
}
