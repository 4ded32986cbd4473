package hanoi.formats.text;

import java.io.IOException;

/** Where a printer's bytes go. For any {@link java.io.OutputStream}, pass {@code stream::write}. */
@FunctionalInterface
public interface Output {
  /**
   * Writes all of some bytes. The printer will reuse the array, so it must not be kept.
   *
   * @param bytes holds them
   * @param offset the index of the first
   * @param length how many there are
   * @throws IOException if they cannot be written
   */
  void write(byte[] bytes, int offset, int length) throws IOException;

  /**
   * Writes a block. Its array never changes and is likely to come again, so an output may keep what
   * it makes of it. One printer's blocks take at most 6 MiB together.
   *
   * @param block the bytes, which are whole lines
   * @throws IOException if they cannot be written
   */
  default void writeBlock(byte[] block) throws IOException {
    write(block, 0, block.length);
  }
}
