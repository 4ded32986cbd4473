package hanoi.formats;

import static java.math.BigInteger.ZERO;

import hanoi.core.MoveSink;
import hanoi.core.Solver;
import hanoi.formats.text.Output;
import hanoi.formats.write.Counter;
import hanoi.formats.write.LineTable;

/** Prints lines that hold their own number. No two are alike, so there are no blocks. */
final class NumberedPrinter extends Printer implements MoveSink {
  private final Solver solver;
  private final LineTable[] pieces;
  private final int shortestLine;
  private Counter step = new Counter(ZERO);

  NumberedPrinter(Layout layout, Output output, Solver solver) {
    super(layout, output);
    this.solver = solver;
    this.pieces = lines.aroundSteps();
    this.shortestLine = lines.shortest() + pieces.length - 1;
  }

  @Override
  void printMoves(Listing listing) {
    step = new Counter(listing.skipped());
    listing.plan().play(solver, this);
  }

  @Override
  public void move(int disk, int from, int to) {
    step.increment();
    buffer.put(pieces[0].line(disk, from, to));
    for (int i = 1; i < pieces.length; i++) {
      step.putOn(buffer);
      buffer.put(pieces[i].line(disk, from, to));
    }
    moves++;
  }

  @Override
  public int leastBytesPerMove(Listing listing) {
    return shortestLine;
  }
}
