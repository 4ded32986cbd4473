package hanoi.formats.write;

import hanoi.core.MoveSink;
import hanoi.core.Position;
import java.util.function.IntConsumer;

/**
 * Writes the moves that a solver plays, a run at a time. A run ends where the solver leaps to a
 * much larger disk, and at the end of a case.
 *
 * <p>On three pegs, a run therefore carries the tower of the smallest disks from one peg to
 * another. There are only six such runs, however tall the whole tower is and wherever a window
 * begins. {@link RunBlocks} renders each once, and the output gets it as a block. The leap's own
 * line goes between.
 *
 * <p>Nothing is taken on trust: every move is noted, and a block stands only for a run that equals
 * its own move for move. A wrong solver's bytes stay wrong.
 */
final class MoveRuns implements MoveSink {

  /**
   * The height of a run's tower, and so the least leap that ends one. Shorter runs cost the output
   * more calls, and longer ones no longer fit the first-level cache.
   */
  private static final int RUN_DISKS = 12;

  /**
   * The most bytes in a run. With long lines a run ends sooner, so that the runs for all six orders
   * of the pegs have room for their blocks.
   */
  private static final int MOST_BYTES_IN_A_RUN = RunBlocks.ROOM / 10;

  /** The length of a run whose lines are copied sooner than their block is found. */
  private static final int FEW_MOVES = 4;

  private final LineTable lines;
  private final OutputBuffer buffer;
  private final RunBlocks blocks;
  private final IntConsumer counter;

  /** The current run, from 0 to {@link #count}, as {@link LineTable#slot} numbers its moves. */
  private final int[] noted;

  private int count;

  /** Tells the counter how many moves it has written, each time. */
  MoveRuns(LineTable lines, OutputBuffer buffer, IntConsumer counter) {
    this.counter = counter;
    this.lines = lines;
    this.buffer = buffer;
    int longestLine = lines.longest(Position.MAX_DISKS);
    blocks = new RunBlocks(lines, longestLine);
    int fitting = Integer.highestOneBit(MOST_BYTES_IN_A_RUN / longestLine);
    // A tower has one move less than a power of two, so even a run that ends sooner is a whole one.
    noted = new int[Math.min(fitting, 1 << RUN_DISKS) - 1];
  }

  @Override
  public void move(int disk, int from, int to) {
    int move = LineTable.slot(disk, from, to);
    // Nearly every move is of a small disk, which cannot be a leap, so this test is all it costs.
    if (disk <= RUN_DISKS && count < noted.length) {
      noted[count++] = move;
    } else {
      noteOrEndRun(move);
    }
  }

  private void noteOrEndRun(int move) {
    if (count < noted.length && !isLeap(move)) {
      noted[count++] = move;
    } else {
      endRun();
      buffer.put(lines.line(move));
      counter.accept(1);
    }
  }

  private boolean isLeap(int move) {
    return count > 0 && LineTable.diskOf(move) - LineTable.diskOf(noted[count - 1]) >= RUN_DISKS;
  }

  /** Writes the moves that have been noted. Call it at the end of a case. */
  void endRun() {
    int length = count;
    count = 0;
    byte[] block = length <= FEW_MOVES ? null : blocks.find(noted, length);
    if (block == null) {
      for (int i = 0; i < length; i++) {
        buffer.put(lines.line(noted[i]));
      }
    } else {
      buffer.putBlock(block);
    }
    counter.accept(length);
  }
}
