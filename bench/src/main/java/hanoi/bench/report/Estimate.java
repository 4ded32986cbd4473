package hanoi.bench.report;

import java.util.stream.DoubleStream;
import org.openjdk.jmh.util.ListStatistics;
import org.openjdk.jmh.util.Statistics;

/** A figure and its 99% confidence interval, whose ends are NaN below three samples. */
record Estimate(double value, double low, double high) {

  private static final double CONFIDENCE = 0.99;

  /** The geometric mean: a machine's drift multiplies rates, and does not add to them. */
  static Estimate of(DoubleStream samples) {
    Statistics logs = new ListStatistics(samples.map(Math::log).toArray());
    double[] interval = logs.getConfidenceIntervalAt(CONFIDENCE);
    return new Estimate(Math.exp(logs.getMean()), Math.exp(interval[0]), Math.exp(interval[1]));
  }

  boolean hasInterval() {
    return !Double.isNaN(low);
  }

  Estimate times(double factor) {
    return new Estimate(value * factor, low * factor, high * factor);
  }
}
