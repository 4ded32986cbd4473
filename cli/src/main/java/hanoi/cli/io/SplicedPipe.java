package hanoi.cli.io;

import com.sun.jna.Native;
import com.sun.jna.Platform;
import com.sun.jna.Pointer;
import hanoi.formats.Output;
import java.nio.ByteBuffer;
import java.util.IdentityHashMap;
import org.apache.commons.lang3.Validate;

/**
 * The native path: enlarges the pipe on standard output, and lends it each block's pages with
 * {@code vmsplice} instead of copying them. Whatever the kernel does not take goes by a plain
 * write, which also finds out why. Loading this class takes JNA some 50 ms, and may fail.
 */
final class SplicedPipe implements Output {
  private static final int F_SETPIPE_SZ = 1031;
  private static final int PIPE_BYTES = 1 << 20;

  /**
   * A slow reader sees lent pages long after the call, so they never change and are never freed.
   */
  private static final IdentityHashMap<byte[], ByteBuffer> LENT = new IdentityHashMap<>();

  static {
    // The C library is loaded already; without this, JNA would run ldconfig to look for it.
    System.setProperty("jna.platform.library.path", "");
    Validate.validState(
        Platform.isLinux() && Native.POINTER_SIZE == Long.BYTES,
        "these calls are declared for 64-bit Linux");
    Native.register(SplicedPipe.class, Platform.C_LIBRARY_NAME);
  }

  private final ChannelOutput plain;
  private final Batches batches;
  private final long[] iovec = new long[2];

  SplicedPipe(ChannelOutput plain, Batches batches) {
    // If this is refused the pipe stays small, which is slower and no less right.
    fcntl(Streams.OUT, F_SETPIPE_SZ, PIPE_BYTES);
    this.plain = plain;
    this.batches = batches;
  }

  private static native int fcntl(int descriptor, int command, int argument);

  private static native long vmsplice(int descriptor, long[] iovec, long segments, int flags);

  @Override
  public void write(byte[] bytes, int offset, int length) {
    batches.write(bytes, offset, length);
  }

  @Override
  public void writeBlock(byte[] block) {
    batches.flush();
    ByteBuffer pages =
        LENT.computeIfAbsent(block, bytes -> ByteBuffer.allocateDirect(bytes.length).put(bytes))
            .clear();
    long address = Pointer.nativeValue(Native.getDirectBufferPointer(pages));
    while (pages.hasRemaining()) {
      iovec[0] = address + pages.position();
      iovec[1] = pages.remaining();
      long taken = vmsplice(Streams.OUT, iovec, 1, 0);
      if (taken > 0) {
        pages.position(pages.position() + (int) taken);
      } else {
        plain.write(pages);
      }
    }
  }
}
