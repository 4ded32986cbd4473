package hanoi.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import hanoi.core.Puzzle;
import hanoi.formats.text.Output;
import hanoi.formats.text.Template;
import hanoi.formats.write.LineTable;
import hanoi.formats.write.OutputBuffer;
import org.jspecify.annotations.Nullable;

/**
 * Writes cases one after another, numbering them from 1. It buffers: call {@link #flush()} at the
 * end. A failed write is an {@link java.io.UncheckedIOException}. One thread at a time may use it.
 */
public abstract sealed class Printer permits LinePrinter, NumberedPrinter, BoardPrinter {
  final Layout layout;
  final LineTable lines;
  final OutputBuffer buffer;
  long moves;
  private final byte[] betweenCases;
  private long cases;

  Printer(Layout layout, Output output) {
    this.layout = layout;
    this.betweenCases = layout.dialect().betweenCases().getBytes(UTF_8);
    this.lines = layout.lineTable();
    this.buffer = new OutputBuffer(output);
  }

  /** Writes a whole solution as the next case. */
  public final void print(Puzzle puzzle) {
    print(Listing.of(puzzle));
  }

  /** Writes the next case. */
  public final void print(Listing listing) {
    layout.requireFit(listing);
    cases++;
    if (listing.opens()) {
      if (cases > 1) {
        buffer.put(betweenCases);
      }
      putCaseLine(layout.wording().before(), listing);
    }
    printMoves(listing);
    if (listing.closes()) {
      putCaseLine(layout.wording().after(), listing);
    }
  }

  private void putCaseLine(@Nullable Template template, Listing listing) {
    if (template != null) {
      buffer.put(template.line(cases, listing.puzzle().start().disks(), listing.listedMoves()));
    }
  }

  /** A lower bound on the bytes that each move of a listing takes. */
  public abstract int leastBytesPerMove(Listing listing);

  /** The number of moves printed so far. The output may ask while it is being written to. */
  public final long moves() {
    return moves;
  }

  /** Hands all that has been printed to the output. */
  public final void flush() {
    buffer.flush();
  }

  abstract void printMoves(Listing listing);
}
