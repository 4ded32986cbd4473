package hanoi.bench.run;

import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.time.Duration;
import org.apache.commons.lang3.ThreadUtils;
import org.openjdk.jmh.runner.options.TimeValue;

/**
 * Ends a warm-up iteration when the compiler has settled. JMH knows only fixed times, but it cuts
 * an iteration short when its thread is interrupted.
 */
final class WarmUp {

  /**
   * Leaving a compiled loop for the first time discards it, so a second iteration must settle too.
   */
  static final int ITERATIONS = 2;

  /**
   * What JMH is told. The watch gives up well before, so that it never interrupts anything else.
   */
  static final TimeValue LONGEST = TimeValue.seconds(10);

  private static final Duration GIVE_UP = Duration.ofSeconds(6);

  /** Of the benchmark's own processor time, so that a busy machine does not shorten it. */
  private static final Duration STRETCH = Duration.ofMillis(100);

  /** So little compiling in a stretch is the trickle of methods that are too cold to matter. */
  private static final long QUIET_MILLIS = 5;

  private static final Duration POLL = Duration.ofMillis(20);

  private volatile boolean watching;

  /** Called by JMH's thread as an iteration begins. */
  void endWhenSettled() {
    watching = true;
    Thread jmh = Thread.currentThread();
    new Thread(() -> watch(jmh)).start();
  }

  void stopWatching() {
    watching = false;
  }

  private void watch(Thread jmh) {
    long deadline = System.nanoTime() + GIVE_UP.toNanos();
    long compiled;
    do {
      compiled = compilerMillis();
      long end = workNanos() + STRETCH.toNanos();
      while (watching && workNanos() < end && System.nanoTime() < deadline) {
        ThreadUtils.sleepQuietly(POLL);
      }
    } while (compilerMillis() - compiled > QUIET_MILLIS);
    if (watching) {
      jmh.interrupt();
    }
  }

  private static long compilerMillis() {
    CompilationMXBean compiler = ManagementFactory.getCompilationMXBean();
    return compiler == null ? 0 : compiler.getTotalCompilationTime();
  }

  /** The compiler's and the collector's threads are not among these. */
  private static long workNanos() {
    ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    long total = 0;
    for (long thread : threads.getAllThreadIds()) {
      total += Math.max(0, threads.getThreadCpuTime(thread));
    }
    return total;
  }
}
