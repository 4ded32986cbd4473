package hanoi.cli.io;

import hanoi.formats.text.Output;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.IdentityHashMap;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;

/**
 * Gathers a large run's bytes into writes of one size, which a second thread makes while the next
 * fills. The kernel takes about as long to accept the bytes as we take to produce them.
 */
final class Batches implements Output {

  /**
   * The sizes of a batch, which are the best that were measured. A file took writes of a power of
   * two more slowly.
   */
  private static final int FILE_BYTES = 1_000_000;

  private static final int PIPE_BYTES = 1 << 19;

  private static final int BUFFERS = 4;
  private static final int LONG_BLOCK = 1 << 16;

  private final ChannelOutput plain;
  private final ExecutorService writer =
      Executors.newSingleThreadExecutor(BasicThreadFactory.builder().daemon(true).build());

  /** Long blocks outside the heap, from where the kernel takes them without another copy. */
  private final IdentityHashMap<byte[], ByteBuffer> copies = new IdentityHashMap<>();

  /** The writes under way, oldest first. Each gives its buffer back. */
  private final Queue<CompletableFuture<ByteBuffer>> writes = new ArrayDeque<>();

  private CompletableFuture<ByteBuffer> last =
      CompletableFuture.completedFuture(ByteBuffer.allocate(0));
  private ByteBuffer batch;

  Batches(ChannelOutput plain) {
    this.plain = plain;
    this.batch = ByteBuffer.allocateDirect(plain.isPipe() ? PIPE_BYTES : FILE_BYTES);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) {
    for (int done = 0; done < length; ) {
      int piece = Math.min(length - done, batch.remaining());
      batch.put(bytes, offset + done, piece);
      done += piece;
      if (!batch.hasRemaining()) {
        handOver();
      }
    }
  }

  /** A long block is ready at once, so this thread writes it: waking the second takes longer. */
  @Override
  public void writeBlock(byte[] block) {
    if (block.length < LONG_BLOCK) {
      write(block, 0, block.length);
    } else {
      flush();
      copies.computeIfAbsent(block, bytes -> ByteBuffer.allocateDirect(bytes.length).put(bytes));
      plain.write(copies.get(block).rewind());
    }
  }

  /**
   * Gives a full buffer to the second thread. Each write follows from the last, so that none is
   * made after one has failed.
   */
  private void handOver() {
    ByteBuffer full = batch.flip();
    last =
        last.thenApplyAsync(
            earlier -> {
              plain.write(full);
              return full.clear();
            },
            writer);
    writes.add(last);
    batch =
        writes.size() < BUFFERS
            ? ByteBuffer.allocateDirect(full.capacity())
            : await(writes.remove());
  }

  /** Returns when all is written. */
  void flush() {
    await(last);
    int length = batch.position();
    if (length > 0) {
      // Cleared first, so that a flush after a failed one repeats nothing.
      plain.write(batch.clear().slice(0, length));
    }
  }

  private static ByteBuffer await(CompletableFuture<ByteBuffer> write) {
    try {
      return write.join();
    } catch (CompletionException e) {
      // A copy, since close() fails too, and an exception cannot be its own suppressed one.
      Failure first = Failure.of(Objects.requireNonNullElse(e.getCause(), e));
      throw new Failure(first.exitCode(), Failure.reason(first));
    }
  }
}
