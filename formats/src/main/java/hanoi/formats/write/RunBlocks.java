package hanoi.formats.write;

import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The text of each run of moves that a solver has played, rendered once. An output may keep a copy
 * of each block, so none is ever dropped. Once the room is used up, a new run gets no block.
 */
final class RunBlocks {

  /**
   * The bytes that all entries may take. It is a third of what the block path has, since a solver's
   * process also needs memory for the optimising compiler.
   */
  static final int ROOM = OutputBuffer.ROOM_FOR_BLOCKS / 3;

  /** What an entry is charged besides its text and its moves, so that there are never very many. */
  private static final int OVERHEAD = 512;

  private final LineTable lines;
  private final int longestLine;
  private final Map<Run, byte[]> blocks = new HashMap<>();
  private int room = ROOM;

  /** Takes the lines, of which none in any run is longer than so many bytes. */
  RunBlocks(LineTable lines, int longestLine) {
    this.lines = lines;
    this.longestLine = longestLine;
  }

  /**
   * The lines of a run, or null if it is new and there is no room for it.
   *
   * @param moves begins with the run, as {@link LineTable#slot} numbers moves; it is not kept
   * @param length the number of moves in the run, at least one
   */
  byte @Nullable [] find(int[] moves, int length) {
    byte[] block = blocks.get(new Run(moves, length));
    int cost = length * (longestLine + Integer.BYTES) + OVERHEAD;
    if (block == null && cost <= room) {
      room -= cost;
      block = render(moves, length);
      blocks.put(new Run(Arrays.copyOf(moves, length), length), block);
    }
    return block;
  }

  private byte[] render(int[] moves, int length) {
    ByteArrayOutputStream text = new ByteArrayOutputStream(length * longestLine);
    for (int i = 0; i < length; i++) {
      text.writeBytes(lines.line(moves[i]));
    }
    return text.toByteArray();
  }

  /** The first moves of an array, as a key. Equal runs agree in every move. */
  private static final class Run {
    private static final int PRIME = 4099;

    private final int[] moves;
    private final int length;

    Run(int[] moves, int length) {
      this.moves = moves;
      this.length = length;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Run that
          && Arrays.equals(moves, 0, length, that.moves, 0, that.length);
    }

    /** Three moves tell a right solver's runs apart. Hashing all would take longer than playing. */
    @Override
    public int hashCode() {
      return ((length * PRIME + moves[0]) * PRIME + moves[length / 2]) * PRIME + moves[length - 1];
    }
  }
}
