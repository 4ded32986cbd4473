package hanoi.cli.io;

import static hanoi.cli.io.Libc.call;

import com.sun.jna.Native;
import com.sun.jna.Pointer;
import hanoi.formats.text.Output;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Queue;
import org.apache.commons.lang3.Validate;

/**
 * The native path: enlarges the pipe on standard output, and lends it pages with {@code vmsplice}
 * instead of copying them. A slow reader sees those pages long after the call, so lent bytes never
 * change. Whatever the kernel does not take goes by a plain write, which also finds out why.
 */
final class SplicedPipe implements Output {
  private static final int F_SETPIPE_SZ = 1031;
  private static final int F_GETPIPE_SZ = 1032;
  private static final int PROT_READ_WRITE = 3;
  private static final int MAP_PRIVATE_FIXED_ANONYMOUS = 0x32;
  private static final int MADV_HUGEPAGE = 14;
  private static final int PIPE_BYTES = 1 << 20;
  private static final int HUGE_PAGE = 2 << 20;

  /**
   * For all bytes but blocks. When it is full, a new page is mapped in, and the pipe keeps the old.
   */
  private static final ByteBuffer PAGE =
      ByteBuffer.allocateDirect(2 * HUGE_PAGE).alignedSlice(HUGE_PAGE).slice(0, HUGE_PAGE);

  private final ChannelOutput plain;
  private final Batches batches;

  /** Without them, faulting in new pages costs more than the kernel's copy. */
  private final boolean hasHugePages;

  /**
   * Blocks and parts of the page, which one call lends together. They follow the batches' bytes.
   */
  private final Queue<ByteBuffer> waiting = new ArrayDeque<>();

  private int waitingBytes;

  SplicedPipe(ChannelOutput plain, Batches batches) throws IOException {
    int size = (int) call("fcntl", Streams.OUT, F_GETPIPE_SZ);
    Validate.validState(size > 0, "a socket or a terminal, and no pipe");
    // If this is refused the pipe stays small, which is slower and no less right.
    call("fcntl", Streams.OUT, F_SETPIPE_SZ, PIPE_BYTES);
    this.plain = plain;
    this.batches = batches;
    Path setting = Path.of("/sys/kernel/mm/transparent_hugepage/enabled");
    hasHugePages = Files.exists(setting) && !Files.readString(setting).contains("[never]");
    mapNewPage();
  }

  @Override
  public void write(byte[] bytes, int offset, int length) {
    if (!hasHugePages || length > HUGE_PAGE) {
      lendWaiting();
      batches.write(bytes, offset, length);
      return;
    }
    if (length > PAGE.remaining()) {
      lendWaiting();
      mapNewPage();
    }
    add(PAGE.put(bytes, offset, length).slice(PAGE.position() - length, length));
  }

  @Override
  public void writeBlock(byte[] block) {
    add(Batches.outsideTheHeap(block));
  }

  private void add(ByteBuffer piece) {
    waiting.add(piece);
    waitingBytes += piece.remaining();
    if (waitingBytes >= PIPE_BYTES / 2) {
      lendWaiting();
    }
  }

  void lendWaiting() {
    waitingBytes = 0;
    while (!waiting.isEmpty()) {
      batches.flush();
      long taken = call("vmsplice", Streams.OUT, iovecs(), (long) waiting.size(), 0);
      while (!waiting.isEmpty() && taken >= waiting.element().remaining()) {
        taken -= waiting.remove().remaining();
      }
      if (taken > 0) {
        waiting.element().position(waiting.element().position() + (int) taken);
      } else if (taken < 0) {
        plain.write(waiting.remove());
      }
    }
  }

  private long[] iovecs() {
    LongBuffer iovecs = LongBuffer.allocate(2 * waiting.size());
    waiting.forEach(piece -> iovecs.put(address(piece) + piece.position()).put(piece.remaining()));
    return iovecs.array();
  }

  private static void mapNewPage() {
    long at = address(PAGE);
    long mapped =
        call("mmap", at, (long) HUGE_PAGE, PROT_READ_WRITE, MAP_PRIVATE_FIXED_ANONYMOUS, -1, 0L);
    Validate.validState(mapped == at, "no memory for the pipe");
    call("madvise", at, (long) HUGE_PAGE, MADV_HUGEPAGE);
    PAGE.clear();
  }

  private static long address(ByteBuffer pages) {
    return Pointer.nativeValue(Native.getDirectBufferPointer(pages));
  }
}
