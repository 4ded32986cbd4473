package hanoi.formats.write;

import static java.nio.charset.StandardCharsets.UTF_8;

import hanoi.formats.text.Output;
import java.io.IOException;
import java.io.UncheckedIOException;

/** Gathers small pieces into large writes. */
public final class OutputBuffer {
  /** The bytes that all of one printer's blocks may take, as {@link Output#writeBlock} promises. */
  static final int ROOM_FOR_BLOCKS = 6 << 20;

  /** The buffer's size, which is small enough to stay in the first-level cache while it fills. */
  private static final int SIZE = 1 << 15;

  /**
   * The shortest block that is sent as it is. One shorter than a page is cheaper to copy than to
   * send by a call of its own.
   */
  private static final int MIN_BLOCK_SENT_ALONE = 1 << 12;

  private final Output output;
  private final byte[] buffer = new byte[SIZE];
  private int used;

  public OutputBuffer(Output output) {
    this.output = output;
  }

  public void put(String text) {
    put(text.getBytes(UTF_8));
  }

  public void put(byte[] bytes) {
    put(bytes, 0, bytes.length);
  }

  public void put(byte[] bytes, int offset, int length) {
    if (length <= SIZE - used) {
      System.arraycopy(bytes, offset, buffer, used, length);
      used += length;
    } else {
      putAcrossFlushes(bytes, offset, length);
    }
  }

  /** Fills the buffer completely each time: whole pages are the cheapest to write. */
  private void putAcrossFlushes(byte[] bytes, int offset, int length) {
    for (int done = 0; done < length; ) {
      if (used == SIZE) {
        flush();
      }
      int piece = Math.min(length - done, SIZE - used);
      System.arraycopy(bytes, offset + done, buffer, used, piece);
      used += piece;
      done += piece;
    }
  }

  public void putBlock(byte[] block) {
    if (block.length < MIN_BLOCK_SENT_ALONE) {
      put(block);
      return;
    }
    flush();
    try {
      output.writeBlock(block);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public void flush() {
    int length = used;
    used = 0;
    try {
      if (length > 0) {
        output.write(buffer, 0, length);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
