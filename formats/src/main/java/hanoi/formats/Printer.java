package hanoi.formats;

import hanoi.core.Puzzle;
import hanoi.formats.template.Template;
import hanoi.formats.text.Output;
import hanoi.formats.write.MoveSource;
import hanoi.formats.write.MoveWriter;
import hanoi.formats.write.OutputBuffer;
import org.jspecify.annotations.Nullable;

/**
 * Writes cases one after another, numbering them from 1. It buffers: call {@link #flush()} at the
 * end. A failed write is an {@link java.io.UncheckedIOException}. One thread at a time may use it.
 */
public final class Printer {
  private final Layout layout;
  private final OutputBuffer buffer;
  private final MoveWriter writer;
  private long cases;

  Printer(Layout layout, Output output, MoveSource source) {
    this.layout = layout;
    this.buffer = new OutputBuffer(output);
    Template line = layout.templates().line();
    this.writer = layout.format().syntax().writer(line, layout.lineTable(), buffer, source);
  }

  /** Writes a whole solution as the next case. */
  public void print(Puzzle puzzle) {
    print(Listing.of(puzzle));
  }

  /** Writes the next case. */
  public void print(Listing listing) {
    layout.requireFit(listing);
    cases++;
    if (listing.opens) {
      if (cases > 1 && !layout.format().betweenCases().isEmpty()) {
        buffer.put(layout.format().betweenCases());
      }
      putCaseLine(layout.templates().before(), listing);
    }
    writer.write(listing.plan, listing.puzzle.start(), listing.skipped(), listing.closes);
    if (listing.closes) {
      putCaseLine(layout.templates().after(), listing);
    }
  }

  private void putCaseLine(@Nullable Template template, Listing listing) {
    if (template != null) {
      buffer.put(template.fill(cases, listing.puzzle.start().disks(), listing.listedMoves) + "\n");
    }
  }

  /** A lower bound on the bytes that each move of a listing takes. */
  public int leastBytesPerMove(Listing listing) {
    return writer.leastBytesPerMove(listing.puzzle.start().disks());
  }

  /** The number of moves printed so far. The output may ask while it is being written to. */
  public long moves() {
    return writer.moves();
  }

  /** Hands all that has been printed to the output. */
  public void flush() {
    buffer.flush();
  }
}
