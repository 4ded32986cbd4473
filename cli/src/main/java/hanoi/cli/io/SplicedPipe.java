package hanoi.cli.io;

import static hanoi.cli.io.Libc.call;

import com.sun.jna.Function;
import com.sun.jna.Pointer;
import hanoi.formats.text.Output;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.Objects;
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

  /** The size of the pages: enough for all of a printer's blocks, and a page of other bytes. */
  private static final long ROOM = 4L * HUGE_PAGE;

  /** A part of the pages. Byte buffers would take the JIT longer to warm up. */
  private record Piece(long address, long length) {}

  /** The system call. It is looked up once, since it is called for every half megabyte. */
  private final Function vmsplice = Libc.C.getFunction("vmsplice");

  private final ChannelOutput plain;
  private final Batches batches;

  /**
   * Whether the kernel gives huge pages. Without them, faulting in new pages costs more than the
   * kernel's copy.
   */
  private final boolean hasHugePages;

  /** What one call lends together. It follows the batches' bytes. */
  private final Deque<Piece> waiting = new ArrayDeque<>();

  private final long pages;

  /** Where each block lies in the pages, so that it is copied there only once. */
  private final IdentityHashMap<byte[], Piece> blocks = new IdentityHashMap<>();

  private long usedBytes;
  private long waitingBytes;

  SplicedPipe(ChannelOutput plain, Batches batches) throws IOException {
    // A socket takes no lent pages.
    Validate.validState((int) call("fcntl", Streams.OUT, F_GETPIPE_SZ) > 0, "not a pipe");
    // If this is refused the pipe stays small, which is slower and no less right.
    call("fcntl", Streams.OUT, F_SETPIPE_SZ, PIPE_BYTES);
    pages = mapPages();
    this.plain = plain;
    this.batches = batches;
    Path setting = Path.of("/sys/kernel/mm/transparent_hugepage/enabled");
    hasHugePages = Files.exists(setting) && !Files.readString(setting).contains("[never]");
  }

  @Override
  public void write(byte[] bytes, int offset, int length) {
    if (hasHugePages && length <= ROOM) {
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
    add(blocks.get(block));
  }

  /**
   * Copies bytes into the pages. Full pages are given up for new ones, and the pipe keeps those
   * that it still holds.
   */
  private Piece copy(byte[] bytes, int offset, int length) {
    if (usedBytes + length > ROOM) {
      lendWaiting();
      Validate.validState((int) call("madvise", pages, ROOM, MADV_DONTNEED) == 0, "no new pages");
      usedBytes = 0;
      blocks.clear();
    }
    Piece piece = new Piece(pages + Objects.checkFromIndexSize(usedBytes, length, ROOM), length);
    new Pointer(piece.address).write(0, bytes, offset, length);
    usedBytes += length;
    return piece;
  }

  private void add(Piece piece) {
    waiting.add(piece);
    waitingBytes += piece.length;
    if (waitingBytes >= PIPE_BYTES / 2) {
      lendWaiting();
    }
  }

  void lendWaiting() {
    waitingBytes = 0;
    while (!waiting.isEmpty()) {
      batches.flush();
      long taken =
          vmsplice.invokeLong(new Object[] {Streams.OUT, iovecs(), (long) waiting.size(), 0});
      while (!waiting.isEmpty() && taken >= waiting.element().length) {
        taken -= waiting.remove().length;
      }
      if (taken > 0) {
        Piece begun = waiting.remove();
        waiting.push(new Piece(begun.address + taken, begun.length - taken));
      } else if (taken < 0) {
        Piece refused = waiting.remove();
        plain.write(new Pointer(refused.address).getByteBuffer(0, refused.length));
      }
    }
  }

  private long[] iovecs() {
    long[] iovecs = new long[2 * waiting.size()];
    int at = 0;
    for (Piece piece : waiting) {
      iovecs[at++] = piece.address;
      iovecs[at++] = piece.length;
    }
    return iovecs;
  }

  /** Maps new huge pages. The kernel lends and reads huge pages a sixth faster than small ones. */
  private static long mapPages() {
    long at = call("mmap", 0L, ROOM + HUGE_PAGE, PROT_READ_WRITE, MAP_PRIVATE_ANONYMOUS, -1, 0L);
    Validate.validState(at != -1, "no memory for the pipe");
    call("madvise", at, ROOM + HUGE_PAGE, MADV_HUGEPAGE);
    return (at + HUGE_PAGE - 1) & -HUGE_PAGE;
  }
}
