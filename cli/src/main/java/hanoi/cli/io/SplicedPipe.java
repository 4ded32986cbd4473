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
import java.util.IdentityHashMap;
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
  private static final int MAP_PRIVATE_ANONYMOUS = 0x22;
  private static final int MADV_DONTNEED = 4;
  private static final int MADV_HUGEPAGE = 14;
  private static final int PIPE_BYTES = 1 << 20;
  private static final int HUGE_PAGE = 2 << 20;

  /** Room for all of a printer's blocks, even if one page is lost to alignment. */
  private static final long MAPPED_BYTES = 5L * HUGE_PAGE;

  private final ChannelOutput plain;
  private final Batches batches;

  /** Without them, faulting in new pages costs more than the kernel's copy. */
  private final boolean hasHugePages;

  /** Parts of the pages, which one call lends together. They follow the batches' bytes. */
  private final Queue<ByteBuffer> waiting = new ArrayDeque<>();

  private final ByteBuffer pages = mapPages();

  /** Where each block lies in the pages, so that it is copied there only once. */
  private final IdentityHashMap<byte[], ByteBuffer> blocks = new IdentityHashMap<>();

  private int waitingBytes;

  SplicedPipe(ChannelOutput plain, Batches batches) throws IOException {
    // A socket or a terminal cannot seek either.
    Validate.validState((int) call("fcntl", Streams.OUT, F_GETPIPE_SZ) > 0, "not a pipe");
    // If this is refused the pipe stays small, which is slower and no less right.
    call("fcntl", Streams.OUT, F_SETPIPE_SZ, PIPE_BYTES);
    this.plain = plain;
    this.batches = batches;
    Path setting = Path.of("/sys/kernel/mm/transparent_hugepage/enabled");
    hasHugePages = Files.exists(setting) && !Files.readString(setting).contains("[never]");
  }

  @Override
  public void write(byte[] bytes, int offset, int length) {
    if (hasHugePages && length <= pages.capacity()) {
      add(copy(bytes, offset, length));
    } else {
      lendWaiting();
      batches.write(bytes, offset, length);
    }
  }

  @Override
  public void writeBlock(byte[] block) {
    if (!blocks.containsKey(block)) {
      blocks.put(block, copy(block, 0, block.length));
    }
    add(blocks.get(block).duplicate());
  }

  /** Full pages are given up for new ones, and the pipe keeps those that it still holds. */
  private ByteBuffer copy(byte[] bytes, int offset, int length) {
    if (length > pages.remaining()) {
      lendWaiting();
      int fault = (int) call("madvise", address(pages), (long) pages.capacity(), MADV_DONTNEED);
      Validate.validState(fault == 0, "no new pages for the pipe");
      pages.clear();
      blocks.clear();
    }
    return pages.put(bytes, offset, length).slice(pages.position() - length, length);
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

  /** The kernel lends and reads huge pages a sixth faster than small ones. */
  private static ByteBuffer mapPages() {
    long at = call("mmap", 0L, MAPPED_BYTES, PROT_READ_WRITE, MAP_PRIVATE_ANONYMOUS, -1, 0L);
    Validate.validState(at != -1, "no memory for the pipe");
    call("madvise", at, MAPPED_BYTES, MADV_HUGEPAGE);
    return new Pointer(at).getByteBuffer(0, MAPPED_BYTES).alignedSlice(HUGE_PAGE);
  }

  private static long address(ByteBuffer buffer) {
    return Pointer.nativeValue(Native.getDirectBufferPointer(buffer));
  }
}
