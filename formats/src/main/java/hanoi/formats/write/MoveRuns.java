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
public final class MoveRuns implements MoveSink {

  private static final int RUN = 64;

  /** For the texts of the latest runs. */
  private static final int ROOM = 1 << 18;

  private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

  private final LineTable lines;
  private final OutputBuffer buffer;
  private final IntConsumer counter;

  /** The moves that are not written yet, as the line table numbers them. */
  private final int[] noted = new int[RUN];

  private int count;

  /** A place holds one run: its moves, its text, and the length of that or 0. */
  private final int places;

  private final int bytesPerPlace;
  private final int[] moves;
  private final byte[] texts;
  private final int[] lengths;

  /** Tells the counter how many moves it has written, each time. */
  public MoveRuns(LineTable lines, OutputBuffer buffer, IntConsumer counter) {
    this.lines = lines;
    this.buffer = buffer;
    this.counter = counter;
    bytesPerPlace = RUN * lines.longest(Position.MAX_DISKS);
    places = Math.max(1, ROOM / bytesPerPlace);
    moves = new int[places * RUN];
    texts = new byte[places * bytesPerPlace];
    lengths = new int[places];
  }

  @Override
  public void move(int disk, int from, int to) {
    noted[count] = LineTable.slot(disk, from, to);
    if (++count == RUN) {
      writeRun();
    }
  }

  /** Writes the moves of a run that is not full. */
  public void finish() {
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
    if (lengths[place] == 0
        || !Arrays.equals(noted, 0, RUN, moves, place * RUN, (place + 1) * RUN)) {
      render(place);
    }
    buffer.put(texts, place * bytesPerPlace, lengths[place]);
    counter.accept(RUN);
  }

  /** The sum tells runs apart by their large disk, and the first moves by their direction. */
  private int place() {
    int sum = 0;
    for (int move : noted) {
      sum += move;
    }
    long hash = ((sum * GOLDEN_RATIO + noted[0]) * GOLDEN_RATIO + noted[1]) * GOLDEN_RATIO;
    return (int) ((hash >>> Integer.SIZE) * places >>> Integer.SIZE);
  }

  private void render(int place) {
    int length = 0;
    for (int move : noted) {
      byte[] line = lines.line(move);
      System.arraycopy(line, 0, texts, place * bytesPerPlace + length, line.length);
      length += line.length;
    }
    lengths[place] = length;
    System.arraycopy(noted, 0, moves, place * RUN, RUN);
  }
}
