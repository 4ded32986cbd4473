package hanoi.bench.report;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import java.util.stream.DoubleStream;
import org.openjdk.jmh.util.ListStatistics;
import org.openjdk.jmh.util.Statistics;

/**
 * One contender's results on one job.
 *
 * @param rates its moves per second, by round; the baseline misses most rounds
 * @param bytesPerMove NaN if nothing is written
 */
record Score(Contender contender, Map<Integer, Double> rates, double bytesPerMove) {
  static final double CONFIDENCE = 0.99;

  /** A figure and its confidence interval, whose ends are NaN below three rounds. */
  record Estimate(double value, double low, double high) {
    /** The geometric mean: a machine's drift multiplies rates, and does not add to them. */
    static Estimate of(DoubleStream samples) {
      Statistics logs = new ListStatistics(samples.map(Math::log).toArray());
      double[] interval = logs.getConfidenceIntervalAt(CONFIDENCE);
      return new Estimate(Math.exp(logs.getMean()), Math.exp(interval[0]), Math.exp(interval[1]));
    }

    double error() {
      return (high - low) / 2;
    }
  }

  Estimate rate() {
    return Estimate.of(rates.values().stream().mapToDouble(Double::doubleValue));
  }

  /** Taken within each round, where both met much the same machine. */
  Estimate ratioTo(Score other) {
    return Estimate.of(
        rates.entrySet().stream()
            .filter(round -> other.rates.containsKey(round.getKey()))
            .mapToDouble(
                round -> round.getValue() / requireNonNull(other.rates.get(round.getKey()))));
  }

  boolean beats(Score other) {
    return ratioTo(other).low() > 1;
  }
}
