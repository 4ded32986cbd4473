package hanoi.bench.run;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.ThreadUtils;

/**
 * How busy other programs keep the machine. The system's load average would not do: it lags by a
 * minute, and counts the race itself.
 *
 * @param busy how many of the processors they use, on average
 */
public record Load(double busy, int processors) {
  private static final Duration SAMPLE_TIME = Duration.ofMillis(100);

  /**
   * The share of a processor that must be free. With less, the measured thread has to wait for one.
   */
  private static final double LEAST_FREE = 0.75;

  /** Watches the machine for a moment, in which the race must rest. Empty if it does not tell. */
  static Optional<Load> sample() {
    OperatingSystemMXBean system = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
    // Each call gives the share of all processors that was used since the call before.
    system.getCpuLoad();
    ThreadUtils.sleepQuietly(SAMPLE_TIME);
    double share = system.getCpuLoad();
    int processors = system.getAvailableProcessors();
    return share >= 0 ? Optional.of(new Load(share * processors, processors)) : Optional.empty();
  }

  /** The mean of some samples, if there are any. */
  static Optional<Load> mean(List<Load> samples) {
    return samples.stream().mapToDouble(Load::busy).average().stream()
        .mapToObj(busy -> new Load(busy, samples.get(0).processors()))
        .findAny();
  }

  /** Whether a race's absolute figures mean little under this load. */
  public boolean isTooHigh() {
    return processors - busy < LEAST_FREE;
  }
}
