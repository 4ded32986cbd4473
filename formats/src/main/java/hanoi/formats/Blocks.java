package hanoi.formats;

import java.nio.ByteBuffer;
import org.apache.commons.lang3.ArrayUtils;

/**
 * The text of each small three-peg tower, rendered once. There are six per height, and each height
 * doubles the last, so the cache stays under twelve times the largest block and never evicts.
 */
final class Blocks {
  private static final int MAX_BYTES = 512 * 1024;

  private final LineTable lines;
  private final byte[][][][] blocks;

  Blocks(LineTable lines, Layout layout) {
    this.lines = lines;
    int maxDisks = 0;
    int bytesWithOneMore = layout.longestLine(1);
    while (bytesWithOneMore <= MAX_BYTES) {
      maxDisks++;
      bytesWithOneMore = 2 * bytesWithOneMore + layout.longestLine(maxDisks + 1);
    }
    this.blocks = new byte[maxDisks + 1][4][4][];
  }

  /** The height of the tallest block. */
  int maxDisks() {
    return blocks.length - 1;
  }

  /** The lines that take disks 1 to {@code disks} from one peg to another. */
  byte[] tower(int disks, int from, int to) {
    if (blocks[disks][from][to] == null) {
      blocks[disks][from][to] = disks == 0 ? ArrayUtils.EMPTY_BYTE_ARRAY : render(disks, from, to);
    }
    return blocks[disks][from][to];
  }

  private byte[] render(int disks, int from, int to) {
    int via = 1 + 2 + 3 - from - to;
    byte[] aside = tower(disks - 1, from, via);
    byte[] across = lines.line(disks, from, to);
    byte[] back = tower(disks - 1, via, to);
    return ByteBuffer.allocate(aside.length + across.length + back.length)
        .put(aside)
        .put(across)
        .put(back)
        .array();
  }
}
