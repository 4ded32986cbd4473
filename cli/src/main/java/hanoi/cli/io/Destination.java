package hanoi.cli.io;

import hanoi.formats.Output;
import org.jspecify.annotations.Nullable;

/** Standard output or a file. Its faults are {@link Failure}s. */
public abstract class Destination implements AutoCloseable {
  /** Below this, a run is over before a thread or JNA would pay. */
  private static final double LARGE_RUN_BYTES = 32e6;

  final ChannelOutput plain;

  /** Where to write now; it changes when a run turns out to be large. */
  public volatile Output output;

  /** At least so many bytes make up the whole output. */
  private double expected;

  private @Nullable Batches batches;

  Destination(ChannelOutput plain) {
    this.plain = plain;
    this.output = plain;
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

  @Override
  public abstract void close();
}
