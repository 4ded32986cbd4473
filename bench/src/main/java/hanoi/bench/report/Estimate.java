package hanoi.bench.report;

import hanoi.bench.run.Schedule;
import hanoi.bench.run.Work;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.stat.StatUtils;

/**
 * A figure with its 99% confidence interval, which it has from three rounds on. Rounds are the
 * samples: the turns of one fork share its compiled code, so they are not independent.
 *
 * @param relativeVariance the square of its standard error, as a fraction of the value
 * @param freedom the degrees of freedom of that variance; 0 if the figure has no interval
 */
record Estimate(double value, double relativeVariance, double freedom) {

  private static final double CONFIDENCE = 0.99;

  /** A figure without an interval, because it is exact or has too few rounds. */
  static Estimate bare(double value) {
    return new Estimate(value, 0, 0);
  }

  /** Towers per second. */
  static Estimate rate(List<Work> rounds) {
    return of(Work.sum(rounds).towersPerSecond(), deviations(rounds));
  }

  /** The quotient of two rates. It is paired by round, so the machine's drift cancels. */
  static Estimate ratio(List<Work> ours, List<Work> theirs) {
    double[] others = deviations(theirs);
    double[] differences = deviations(ours);
    Arrays.setAll(differences, round -> differences[round] - others[round]);
    return of(rate(ours).value / rate(theirs).value, differences);
  }

  /**
   * The geometric mean of figures that were measured apart, in which each counts alike. Their
   * variances differ, so its degrees of freedom are those of Welch and Satterthwaite.
   */
  static Estimate geometricMean(List<Estimate> parts) {
    double value = StatUtils.geometricMean(parts.stream().mapToDouble(Estimate::value).toArray());
    if (!parts.stream().allMatch(Estimate::hasInterval)) {
      return bare(value);
    }
    double variances = 0;
    double squaresOverFreedom = 0;
    for (Estimate part : parts) {
      variances += part.relativeVariance;
      squaresOverFreedom += part.relativeVariance * part.relativeVariance / part.freedom;
    }
    // Without any variance, the interval is a point for any degrees of freedom.
    double freedom = squaresOverFreedom == 0 ? 1 : variances * variances / squaresOverFreedom;
    return new Estimate(value, variances / parts.size() / parts.size(), freedom);
  }

  /** How far each round pulls the rate up or down, as a fraction of it: the delta method. */
  private static double[] deviations(List<Work> rounds) {
    Work all = Work.sum(rounds);
    return rounds.stream()
        .mapToDouble(round -> round.towers() / all.towers() - round.seconds() / all.seconds())
        .map(share -> share * rounds.size())
        .toArray();
  }

  private static Estimate of(double value, double[] deviations) {
    int rounds = deviations.length;
    if (rounds < Schedule.FEWEST_ROUNDS) {
      return bare(value);
    }
    return new Estimate(value, StatUtils.variance(deviations) / rounds, rounds - 1);
  }

  boolean hasInterval() {
    return freedom > 0;
  }

  /** Half the interval, by Student's t. Without one it is NaN, as in JMH, and so are both ends. */
  double error() {
    if (!hasInterval()) {
      return Double.NaN;
    }
    double t = new TDistribution(freedom).inverseCumulativeProbability((1 + CONFIDENCE) / 2);
    return value * t * Math.sqrt(relativeVariance);
  }

  double low() {
    return Math.max(0, value - error());
  }

  double high() {
    return value + error();
  }

  Estimate times(double factor) {
    return new Estimate(value * factor, relativeVariance, freedom);
  }
}
