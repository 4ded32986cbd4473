package hanoi.formats.write;

import static java.math.BigInteger.ZERO;
import static java.nio.charset.StandardCharsets.UTF_8;

import hanoi.core.IllegalMoveException;
import hanoi.core.MoveSink;
import hanoi.core.Plan;
import hanoi.core.Position;
import hanoi.core.Solver;
import java.math.BigInteger;
import java.util.Arrays;
import org.apache.commons.lang3.StringUtils;

/**
 * Draws the position after every move. It keeps one picture, as tall as all the disks, and changes
 * two cells per move; what is shown is always a tail of it.
 */
public final class BoardWriter implements MoveWriter, MoveSink {
  private static final int LABEL = 10;
  private static final int CELL = 1 + LABEL + 1;
  private static final int ROW = 3 * CELL + 1;
  private static final String BLANK_LABEL = " ".repeat(LABEL);
  private static final String EMPTY_ROW = ("|" + BLANK_LABEL + "|").repeat(3) + "\n";
  private static final String BASE = "-".repeat(48) + "\n|     peg 1||     peg 2||     peg 3|\n\n";
  private static final String HEADING = "=".repeat(56) + "\nThe original status : \n";
  private static final byte[] STEP = "Step ".getBytes(UTF_8);
  private static final byte[] COLON = " : ".getBytes(UTF_8);
  private static final byte[] CAPTION = "Now the status:\n".getBytes(UTF_8);

  private final LineTable lines;
  private final OutputBuffer buffer;
  private final Solver solver;
  private final int[] heights = new int[4];
  private byte[] picture = {};
  private long movesBefore;
  private Counter step = new Counter(ZERO);
  private long moves;

  public BoardWriter(LineTable lines, OutputBuffer buffer, Solver solver) {
    this.lines = lines;
    this.buffer = buffer;
    this.solver = solver;
  }

  @Override
  public void write(Plan plan, Position start, BigInteger skipped, boolean closes) {
    picture = (EMPTY_ROW.repeat(start.disks()) + BASE).getBytes(UTF_8);
    Arrays.fill(heights, 0);
    for (int disk = start.disks(); disk >= 1; disk--) {
      byte[] label = StringUtils.leftPad(Integer.toString(disk), LABEL).getBytes(UTF_8);
      int peg = start.pegOf(disk);
      System.arraycopy(label, 0, picture, labelAt(peg, ++heights[peg]), LABEL);
    }
    buffer.put(HEADING);
    putPicture();
    step = new Counter(ZERO);
    movesBefore = moves;
    plan.play(solver, this);
  }

  @Override
  public void move(int disk, int from, int to) {
    if (heights[from] == 0) {
      throw new IllegalMoveException(
          moves - movesBefore + 1, "takes a disk from peg " + from + ", which is empty");
    }
    int source = labelAt(from, heights[from]--);
    System.arraycopy(picture, source, picture, labelAt(to, ++heights[to]), LABEL);
    Arrays.fill(picture, source, source + LABEL, (byte) ' ');
    buffer.put(STEP);
    step.increment();
    step.putOn(buffer);
    buffer.put(COLON);
    buffer.put(lines.line(disk, from, to));
    buffer.put(CAPTION);
    putPicture();
    moves++;
  }

  private void putPicture() {
    int top = rowAt(Math.max(heights[1], Math.max(heights[2], heights[3])));
    buffer.put(picture, top, picture.length - top);
  }

  private int labelAt(int peg, int level) {
    return rowAt(level) + (peg - 1) * CELL + 1;
  }

  private int rowAt(int level) {
    return picture.length - BASE.length() - level * ROW;
  }

  @Override
  public long moves() {
    return moves;
  }

  @Override
  public int leastBytesPerMove(int disks) {
    int fewestRows = (disks + 2) / 3;
    int words = STEP.length + COLON.length + lines.shortest() + CAPTION.length;
    return words + fewestRows * ROW + BASE.length();
  }
}
