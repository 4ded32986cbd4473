package hanoi.cli;

import java.io.PrintStream;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.time.Duration;
import java.util.Locale;
import java.util.function.BooleanSupplier;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;

/**
 * A progress bar that appears after a second. Until then it costs one look at the clock per write.
 */
final class Progress {
  private static final long DELAY_NANOS = 1_000_000_000;

  /** The bar counts thousands of moves, so that 2^64 of them fit its long. */
  private static final int MOVES_PER_STEP = 1000;

  private final PrintStream err;
  private final BooleanSupplier wanted;
  private final long started = System.nanoTime();
  private boolean decided;
  private double total;
  private @Nullable ProgressBar bar;

  Progress(PrintStream err, BooleanSupplier wanted) {
    this.err = err;
    this.wanted = wanted;
  }

  /** Adds a case to the total; a judge's later cases are not known yet. */
  void expect(double moves) {
    total += moves;
  }

  void update(long moves) {
    if (!decided && System.nanoTime() - started > DELAY_NANOS) {
      decided = true;
      bar = wanted.getAsBoolean() ? open(moves) : null;
    }
    if (bar != null) {
      bar.maxHint(steps(total)).stepTo(steps((double) moves));
    }
  }

  void close(long moves) {
    if (bar != null) {
      update(moves);
      bar.close();
      err.println();
    }
  }

  private ProgressBar open(long moves) {
    int width = NumberUtils.toInt(System.getenv("COLUMNS"), 80) - 1;
    return new ProgressBarBuilder()
        .setInitialMax(steps(total))
        .startsFrom(steps((double) moves), Duration.ZERO)
        .setUnit("M", 1_000_000 / MOVES_PER_STEP)
        .showSpeed(new DecimalFormat("0.0", DecimalFormatSymbols.getInstance(Locale.ROOT)))
        .setStyle(ProgressBarStyle.ASCII)
        .setUpdateIntervalMillis(250)
        .setConsumer(new DelegatingProgressBarConsumer(line -> err.print("\r" + line), width))
        .build();
  }

  private static long steps(double moves) {
    return (long) Math.ceil(moves / MOVES_PER_STEP);
  }
}
