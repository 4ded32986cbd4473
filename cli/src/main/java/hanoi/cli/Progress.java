package hanoi.cli;

import hanoi.cli.io.Streams;
import hanoi.cli.io.TerminalSize;
import java.io.PrintStream;
import java.time.Duration;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** A progress bar that appears after a second. It costs one look at the clock per write. */
public final class Progress {
  private static final long DELAY_NANOS = 1_000_000_000;
  private static final int REFRESH_MILLIS = 250;

  /** The bar counts thousands of moves, so that 2^64 of them fit its long. */
  private static final int MOVES_PER_STEP = 1000;

  private final PrintStream err;
  private final BooleanSupplier wanted;
  private final long started = System.nanoTime();
  private long dueNanos = DELAY_NANOS;
  private double total;
  private @Nullable ProgressBar bar;
  private boolean closed;

  public Progress(PrintStream err, BooleanSupplier wanted) {
    this.err = err;
    this.wanted = wanted;
  }

  /** Adds a case to the total; a judge's later cases are not known yet. */
  public void expect(double moves) {
    total += moves;
  }

  public void update(long moves) {
    long elapsed = System.nanoTime() - started;
    if (elapsed < dueNanos) {
      return;
    }
    if (bar == null && wanted.getAsBoolean()) {
      bar = open(moves, elapsed);
      // After Ctrl-C, the prompt should get a line of its own.
      Runtime.getRuntime().addShutdownHook(new Thread(this::endLine));
    }
    if (bar == null) {
      dueNanos = Long.MAX_VALUE;
    } else {
      dueNanos = elapsed + TimeUnit.MILLISECONDS.toNanos(REFRESH_MILLIS);
      // The library's own rate divides by whole seconds, which flatters a short run.
      bar.setExtraMessage(String.format(Locale.ROOT, "%.1fM/s", 1e3 * moves / elapsed));
      bar.maxHint(steps(total)).stepTo(steps((double) moves));
    }
  }

  public void close(long moves) {
    if (bar != null) {
      dueNanos = 0;
      update(moves);
      bar.close();
      endLine();
    }
  }

  private ProgressBar open(long moves, long elapsedNanos) {
    int width = TerminalSize.of(Streams.ERR).columns() - 1;
    return new ProgressBarBuilder()
        .setInitialMax(steps(total))
        .startsFrom(steps((double) moves), Duration.ofNanos(elapsedNanos))
        .setUnit("M", 1_000_000 / MOVES_PER_STEP)
        .setStyle(ProgressBarStyle.ASCII)
        .setUpdateIntervalMillis(REFRESH_MILLIS)
        .continuousUpdate()
        .setConsumer(new DelegatingProgressBarConsumer(this::draw, width))
        .build();
  }

  private synchronized void draw(String line) {
    if (!closed) {
      err.print("\r" + line);
    }
  }

  private synchronized void endLine() {
    if (!closed) {
      closed = true;
      err.println();
    }
  }

  private static long steps(double moves) {
    return (long) Math.ceil(moves / MOVES_PER_STEP);
  }
}
