package hanoi.formats;

import hanoi.core.Puzzle;
import hanoi.formats.template.Template;
import hanoi.formats.text.BadInputException;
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

  /**
   * Writes a whole solution as the next case.
   *
   * @param puzzle the puzzle to solve
   * @throws BadInputException if it does not fit the layout; see {@link Layout#requireFit}
   * @throws java.io.UncheckedIOException if the output fails
   */
  public void print(Puzzle puzzle) {
    print(Listing.of(puzzle));
  }

  /**
   * Writes a solution, a window or a shard as the next case.
   *
   * @param listing the moves to write
   * @throws BadInputException if it does not fit the layout; see {@link Layout#requireFit}
   * @throws java.io.UncheckedIOException if the output fails
   */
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

  /**
   * Tells how much room a listing needs at least.
   *
   * @param listing what is to be printed
   * @return a lower bound on the bytes that each of its moves takes
   */
  public int leastBytesPerMove(Listing listing) {
    return writer.leastBytesPerMove(listing.puzzle.start().disks());
  }

  /**
   * Counts the moves so far. The output may ask while it is being written to.
   *
   * @return the number of moves printed, in all cases
   */
  public long moves() {
    return writer.moves();
  }

  /**
   * Hands all that has been printed to the output.
   *
   * @throws java.io.UncheckedIOException if the output fails
   */
  public void flush() {
    buffer.flush();
  }
}
