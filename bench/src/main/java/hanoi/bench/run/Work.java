package hanoi.bench.run;

import java.util.Collection;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.Result;

/**
 * Whole towers, and all the time that JMH measured for them. Every figure is a quotient of such
 * sums: a median or a mean of rates would hide a solver's pauses.
 */
public record Work(double towers, double bytes, double seconds) {

  public static Work of(IterationResult iteration) {
    long towers = iteration.getMetadata().getMeasuredOps();
    double seconds = towers / iteration.getPrimaryResult().getScore();
    Result<?> bytes = iteration.getSecondaryResults().get("bytes");
    return new Work(towers, bytes == null ? 0 : bytes.getScore() * seconds, seconds);
  }

  public static Work sum(Collection<Work> parts) {
    return new Work(
        parts.stream().mapToDouble(Work::towers).sum(),
        parts.stream().mapToDouble(Work::bytes).sum(),
        parts.stream().mapToDouble(Work::seconds).sum());
  }

  public double towersPerSecond() {
    return towers / seconds;
  }
}
