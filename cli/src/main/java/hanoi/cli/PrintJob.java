package hanoi.cli;

import hanoi.cli.io.Destination;
import hanoi.core.outside.WrongSolverException;
import hanoi.formats.Listing;
import hanoi.formats.Output;
import hanoi.formats.Printer;
import java.io.IOException;
import java.util.function.Function;

/**
 * A printer at work on a destination. Closed without {@link #finish}, it leaves an old file as it
 * was.
 */
public final class PrintJob implements Output, AutoCloseable {
  private final Destination destination;
  private final Progress progress;
  private final Printer printer;

  public PrintJob(Function<Output, Printer> printers, Destination destination, Progress progress) {
    this.destination = destination;
    this.progress = progress;
    this.printer = printers.apply(this);
  }

  /** Even if the solver ends the JVM, its moves are written and no temporary file stays. */
  public PrintJob guarded() {
    SolverGuard.beforeHalting(
        () -> {
          try (PrintJob job = this) {
            job.flush();
          }
        });
    return this;
  }

  public void print(Listing listing) {
    double moves = listing.length().doubleValue();
    destination.expect(moves * printer.leastBytesPerMove(listing));
    progress.expect(moves);
    try {
      printer.print(listing);
    } catch (WrongSolverException e) {
      // The moves before the fault help the solver's author to find it.
      flush();
      throw e;
    }
  }

  public void flush() {
    printer.flush();
    destination.flush();
  }

  public void finish() {
    printer.flush();
    destination.commit();
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    destination.write(bytes, offset, length);
    progress.update(printer.moves());
  }

  @Override
  public void writeBlock(byte[] block) throws IOException {
    destination.writeBlock(block);
    progress.update(printer.moves());
  }

  @Override
  public void close() {
    progress.close();
    destination.close();
  }
}
