package hanoi.cli;

import hanoi.cli.io.Destination;
import hanoi.cli.io.Streams;
import hanoi.core.Solver;
import hanoi.formats.BadInputException;
import hanoi.formats.Layout;
import hanoi.formats.Listing;
import hanoi.formats.Output;
import hanoi.formats.Printer;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Who plays the moves, where they go, and whether a progress bar shows. */
public final class RunOptions {
  @Option(
      names = "--solver",
      paramLabel = "SOLVER",
      completionCandidates = SolverOptions.Names.class,
      description =
          "Let one of ${COMPLETION-CANDIDATES}, or your own CLASS or CLASS@PATH, play every move. By default, small towers are rendered once and reused.")
  @Nullable String solver;

  @Mixin SolverOptions solvers;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "Write to FILE, which changes only if all goes well.")
  public String file = Streams.DASH;

  @Mixin ProgressOption progress;

  public PrintJob start(Layout layout, PegSpec pegs, Streams streams) {
    if (solver == null) {
      return start(layout::printer, streams);
    }
    pegs.requireNoRule("--solver, since a solver plays the classic puzzle");
    Solver chosen =
        SolverGuard.enlist(solvers.resolve(List.of(solver), streams).get(0), streams).watched();
    return start(output -> layout.printer(output, chosen), streams).guarded();
  }

  private PrintJob start(Function<Output, Printer> printers, Streams streams) {
    Destination destination = Destination.open(file, streams);
    return new PrintJob(printers, destination, progress.start(streams, destination::isTerminal));
  }

  /** The listing, unless it is too long or does not suit the layout. */
  public static Listing admit(Listing listing, Layout layout) {
    if (listing.length().bitLength() > Long.SIZE) {
      throw new BadInputException(
          "that is more than 2^64 - 1 moves, too many to list; `solve --moves A..B` gives some of them, and `count` their number");
    }
    return Flags.blaming(
        "--format",
        () -> {
          layout.requireFit(listing);
          return listing;
        });
  }
}
