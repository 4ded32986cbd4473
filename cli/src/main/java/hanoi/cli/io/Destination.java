package hanoi.cli.io;

import hanoi.formats.text.Output;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.apache.commons.lang3.function.Failable;
import org.apache.commons.lang3.function.FailableRunnable;
import org.jspecify.annotations.Nullable;

/** Standard output or a file. Its faults are {@link Failure}s. */
public abstract class Destination implements Output, AutoCloseable {
  /** The size from which a run is large. A smaller one is over before a thread or JNA would pay. */
  private static final double LARGE_RUN_BYTES = 32e6;

  final ChannelOutput plain;

  /** Where to write now; it changes when a run turns out to be large. */
  volatile Output output;

  private double expected;
  private @Nullable Batches batches;
  private CompletableFuture<Void> nativeSteps = CompletableFuture.completedFuture(null);

  Destination(ChannelOutput plain) {
    this.plain = plain;
    this.output = plain;
  }

  public static Destination open(String file, Streams streams) {
    return prepare(file, streams).get();
  }

  /** Refuses a name that is not safe to write to, and leaves the opening for later. */
  public static Supplier<Destination> prepare(String file, Streams streams) {
    if (file.equals(Streams.DASH)) {
      return () -> new StandardOutput(streams);
    }
    OutputPath target = OutputPath.resolve(file, streams.inputs());
    return () -> target.isReplaceable() ? AtomicFile.open(target) : OutputFile.inPlace(target);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    output.write(bytes, offset, length);
  }

  @Override
  public void writeBlock(byte[] block) throws IOException {
    output.writeBlock(block);
  }

  /** Announces that at least so many more bytes will come. */
  public void expect(double bytes) {
    expected += bytes;
    if (batches == null && expected >= LARGE_RUN_BYTES) {
      batches = new Batches(plain);
      output = batches;
      onLargeRun(batches);
    }
  }

  void onLargeRun(Batches started) {}

  /**
   * Takes a step that needs {@link Libc} in another thread, since JNA is slow to load. If the step
   * fails, plain writes give the same bytes.
   */
  final void tryNatively(FailableRunnable<IOException> step) {
    nativeSteps = nativeSteps.thenRunAsync(Failable.asRunnable(step)).exceptionally(fault -> null);
  }

  public abstract boolean isTerminal();

  public void flush() {
    if (batches != null) {
      batches.flush();
    }
  }

  /** Declares the output complete. */
  public void commit() {
    flush();
  }

  /** Writes a small result and commits it. */
  public void save(byte[] bytes) {
    plain.write(bytes, 0, bytes.length);
    commit();
  }

  /** Waits for JNA, which would leave its unpacked library behind if the JVM ended first. */
  @Override
  public void close() {
    nativeSteps.join();
  }
}
