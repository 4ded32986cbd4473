package hanoi.formats.write;

import hanoi.core.MoveSink;
import hanoi.core.Position;
import java.util.Arrays;
import java.util.function.IntConsumer;

/**
 * Writes the moves that a solver plays, 64 at a time. Each move is only noted. A solution is the
 * same few runs of moves over and over, so the text of a full run is mostly found ready, and copied
 * whole.
 */
final class MoveRuns implements MoveSink {

  private static final int RUN = 64;

  /** For the texts of the runs. When it is full, all are forgotten. */
  private static final int ROOM = 1 << 18;

  /** Far more than the room has runs for, so that few share a place. */
  private static final int PLACE_BITS = 12;

  private static final int MOST_RUNS = 256;

  private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

  private final LineTable lines;
  private final OutputBuffer buffer;
  private final IntConsumer counter;

  /** The moves that are not written yet, as the line table numbers them. */
  private final int[] noted = new int[RUN];

  private int count;

  /** Run r has its moves from r times RUN on, and its text from ends[r - 1] to ends[r]. */
  private final int[] moves = new int[(MOST_RUNS + 1) * RUN];

  private final int[] ends = new int[MOST_RUNS + 1];
  private final byte[] texts;
  private final int longestText;
  private int runs;

  /** The latest run with each hash. Runs count from 1. */
  private final char[] runAtPlace = new char[1 << PLACE_BITS];

  /** Tells the counter how many moves it has written, each time. */
  MoveRuns(LineTable lines, OutputBuffer buffer, IntConsumer counter) {
    this.lines = lines;
    this.buffer = buffer;
    this.counter = counter;
    longestText = RUN * lines.longest(Position.MAX_DISKS);
    texts = new byte[Math.max(ROOM, longestText)];
  }

  @Override
  public void move(int disk, int from, int to) {
    noted[count] = LineTable.slot(disk, from, to);
    if (++count == RUN) {
      writeRun();
    }
  }

  /** Writes the moves of a run that is not full. */
  void finish() {
    int left = count;
    count = 0;
    for (int i = 0; i < left; i++) {
      buffer.put(lines.line(noted[i]));
    }
    counter.accept(left);
  }

  private void writeRun() {
    count = 0;
    int place = place();
    int run = runAtPlace[place];
    if (run == 0
        || run > runs
        || !Arrays.equals(noted, 0, RUN, moves, run * RUN, (run + 1) * RUN)) {
      run = render();
      runAtPlace[place] = (char) run;
    }
    buffer.put(texts, ends[run - 1], ends[run] - ends[run - 1]);
    counter.accept(RUN);
  }

  /** The sum tells runs apart by their large disk, and the outer moves by their direction. */
  private int place() {
    int sum = 0;
    for (int move : noted) {
      sum += move;
    }
    long hash = ((sum * GOLDEN_RATIO + noted[0]) * GOLDEN_RATIO + noted[RUN - 1]) * GOLDEN_RATIO;
    return (int) (hash >>> (Long.SIZE - PLACE_BITS));
  }

  private int render() {
    if (runs == MOST_RUNS || ends[runs] + longestText > texts.length) {
      runs = 0;
    }
    int end = ends[runs++];
    for (int move : noted) {
      byte[] line = lines.line(move);
      System.arraycopy(line, 0, texts, end, line.length);
      end += line.length;
    }
    ends[runs] = end;
    System.arraycopy(noted, 0, moves, runs * RUN, RUN);
    return runs;
  }
}
