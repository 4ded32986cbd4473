package hanoi.formats.write;

import static java.math.BigInteger.ZERO;

import hanoi.core.MoveSink;
import hanoi.core.Plan;
import hanoi.core.Position;
import hanoi.core.Solver;
import java.math.BigInteger;

/** Writes lines that hold their own number. No two are alike, so there are no blocks. */
public final class NumberedWriter implements MoveWriter, MoveSink {
  private final OutputBuffer buffer;
  private final Solver solver;
  private final LineTable[] pieces;
  private final int shortestLine;
  private Counter step = new Counter(ZERO);
  private long moves;

  public NumberedWriter(LineTable lines, OutputBuffer buffer, Solver solver) {
    this.buffer = buffer;
    this.solver = solver;
    this.pieces = lines.aroundSteps();
    this.shortestLine = lines.shortest() + pieces.length - 1;
  }

  @Override
  public void write(Plan plan, Position start, BigInteger skipped, boolean closes) {
    step = new Counter(skipped);
    plan.play(solver, this);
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
  public long moves() {
    return moves;
  }

  @Override
  public int leastBytesPerMove(int disks) {
    return shortestLine;
  }
}
