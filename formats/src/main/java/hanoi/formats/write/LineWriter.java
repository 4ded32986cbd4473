package hanoi.formats.write;

import static java.math.BigInteger.ONE;

import hanoi.core.Plan;
import hanoi.core.Position;
import hanoi.core.Solver;
import java.math.BigInteger;
import java.util.function.Consumer;

/**
 * Writes a line per move, from the runs that a solver plays or, on the block path, from the plan's
 * own parts.
 */
public final class LineWriter implements MoveWriter {
  private final LineTable lines;
  private final OutputBuffer buffer;
  private final Solver solver;
  private final Consumer<Plan> writer;
  private final String separator;
  private final int shortestLine;
  private long moves;

  /** The separator is the end of each line that a case's last move goes without. */
  public LineWriter(LineTable lines, OutputBuffer buffer, MoveSource source, String separator) {
    this.lines = lines;
    this.buffer = buffer;
    this.solver = source.solver();
    this.separator = separator;
    this.writer = source instanceof MoveSource.BlockPath ? byBlocks() : byMoves();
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
        runs.endRun();
      }
    };
  }

  @Override
  public void write(Plan plan, Position start, BigInteger skipped, boolean closes) {
    if (!separator.isEmpty() && closes && plan.length().signum() > 0) {
      BigInteger last = plan.length();
      writer.accept(plan.window(ONE, last.subtract(ONE)));
      plan.window(last, last).play(solver, this::lastMove);
    } else {
      writer.accept(plan);
    }
  }

  private void lastMove(int disk, int from, int to) {
    byte[] line = lines.line(disk, from, to);
    buffer.put(line, 0, line.length - separator.length() - 1);
    buffer.put("\n");
    moves++;
  }

  @Override
  public long moves() {
    return moves;
  }

  @Override
  public int leastBytesPerMove(int disks) {
    return shortestLine;
  }
}
