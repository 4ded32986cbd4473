package hanoi.formats;

import static java.math.BigInteger.ONE;

import hanoi.core.Plan;
import hanoi.core.Solver;
import hanoi.formats.text.Output;
import hanoi.formats.write.Blocks;
import hanoi.formats.write.MoveRuns;
import java.math.BigInteger;
import java.util.function.Consumer;

/** Prints a line per move, as a solver plays it or, if allowed, a whole block at a time. */
final class LinePrinter extends Printer {
  private final Solver solver;
  private final Consumer<Plan> writer;
  private final int shortestLine;

  LinePrinter(Layout layout, Output output, Solver solver, boolean reuseBlocks) {
    super(layout, output);
    this.solver = solver;
    this.writer = reuseBlocks ? byBlocks() : byMoves();
    this.shortestLine = lines.shortest();
  }

  private Consumer<Plan> byBlocks() {
    Blocks blocks = new Blocks(lines);
    Blocks.Sink sink =
        (block, count) -> {
          buffer.putBlock(block);
          moves += count;
        };
    return plan -> blocks.write(plan, sink);
  }

  private Consumer<Plan> byMoves() {
    MoveRuns runs = new MoveRuns(lines, buffer, written -> moves += written);
    return plan -> {
      try {
        plan.play(solver, runs);
      } finally {
        // A solver's author will want to see the moves before its fault.
        runs.finish();
      }
    };
  }

  @Override
  void printMoves(Listing listing) {
    Plan plan = listing.plan();
    if (!layout.dialect().betweenMoves().isEmpty()
        && listing.closes()
        && listing.length().signum() > 0) {
      BigInteger last = listing.length();
      writer.accept(plan.window(ONE, last.subtract(ONE)));
      plan.window(last, last).play(solver, this::lastMove);
    } else {
      writer.accept(plan);
    }
  }

  private void lastMove(int disk, int from, int to) {
    byte[] line = lines.line(disk, from, to);
    buffer.put(line, 0, line.length - layout.dialect().betweenMoves().length() - 1);
    buffer.put("\n");
    moves++;
  }

  @Override
  public int leastBytesPerMove(Listing listing) {
    return shortestLine;
  }
}
