package hanoi.formats.text;

import java.io.IOException;

/** Where a printer's bytes go. For any {@link java.io.OutputStream}, pass {@code stream::write}. */
@FunctionalInterface
public interface Output {
  /** Writes all of these bytes. The printer will reuse the array. */
  void write(byte[] bytes, int offset, int length) throws IOException;

  /**
   * Writes a block. Its array never changes and is likely to come again, so an output may keep what
   * it makes of it. One printer's blocks take at most 6 MiB together.
   */
  default void writeBlock(byte[] block) throws IOException {
    write(block, 0, block.length);
  }
}
