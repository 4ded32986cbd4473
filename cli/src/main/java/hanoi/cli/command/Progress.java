package hanoi.cli.command;

import hanoi.cli.args.Arguments;
import hanoi.cli.args.Flag;
import hanoi.cli.io.Streams;
import hanoi.cli.io.TerminalSize;
import java.io.PrintStream;
import java.time.Duration;
import java.util.function.BooleanSupplier;
import me.tongfei.progressbar.ConsoleProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** A progress bar that appears after a second. It costs one look at the clock per write. */
final class Progress implements AutoCloseable {
  static final Flag<Boolean> SHOW =
      Flag.toggle(
          "progress",
          "Show a bar after a second. A terminal gets one anyway, if the results go elsewhere.");

  static final Flag<Boolean> HIDE = Flag.toggle("no-progress", "Show no bar.");

  private static final long DELAY_NANOS = 1_000_000_000;

  /** The bar counts thousands of moves, so that 2^64 of them fit its long. */
  private static final int MOVES_PER_STEP = 1000;

  private final PrintStream err;
  private final BooleanSupplier wanted;
  private final long started = System.nanoTime();
  private volatile @Nullable ProgressBar bar;
  private boolean decided;

  /** A bar that, by default, shows only at a terminal, and not if the results go there too. */
  Progress(Arguments args, Streams streams, BooleanSupplier resultsSeen) {
    err = streams.err();
    BooleanSupplier seen = () -> streams.isTerminal(Streams.ERR) && !resultsSeen.getAsBoolean();
    wanted = () -> !args.get(HIDE) && (args.get(SHOW) || seen.getAsBoolean());
  }

  /**
   * Shows how far the run has come. The total may grow, since a judge's later cases are not known
   * yet.
   */
  void update(double done, double total) {
    if (!decided && System.nanoTime() - started >= DELAY_NANOS) {
      decided = true;
      if (wanted.getAsBoolean()) {
        bar = Bars.open(steps(done), steps(total), System.nanoTime() - started, err);
        // After Ctrl-C, the prompt should get a line of its own.
        Runtime.getRuntime().addShutdownHook(new Thread(this::close));
      }
    }
    ProgressBar shown = bar;
    if (shown != null) {
      shown.maxHint(steps(total)).stepTo(steps(done));
    }
  }

  @Override
  public synchronized void close() {
    if (bar != null) {
      bar.close();
      bar = null;
    }
  }

  private static long steps(double moves) {
    return (long) Math.ceil(moves / MOVES_PER_STEP);
  }

  /**
   * Makes the bar. It is a class of its own, so that verifying Progress loads nothing of the
   * library.
   */
  private static final class Bars {

    /** The library's rate is true only at whole seconds, which is when it draws. */
    static ProgressBar open(long done, long total, long nanos, PrintStream err) {
      return new ProgressBarBuilder()
          .setInitialMax(total)
          .startsFrom(done, Duration.ofNanos(nanos))
          .setUnit("M", 1_000_000 / MOVES_PER_STEP)
          .showSpeed()
          .clearDisplayOnFinish()
          .setStyle(ProgressBarStyle.ASCII)
          .continuousUpdate()
          .setConsumer(
              new ConsoleProgressBarConsumer(err, TerminalSize.of(Streams.ERR).columns() - 1))
          .build();
    }
  }
}
