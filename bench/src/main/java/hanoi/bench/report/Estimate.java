package hanoi.bench.report;

import hanoi.bench.run.Work;
import java.util.Arrays;
import java.util.List;
import org.openjdk.jmh.util.ListStatistics;

/**
 * A figure, and half its 99% confidence interval, which is NaN below three rounds. Rounds are the
 * samples: the turns of one fork share its compiled code, so they are not independent.
 */
record Estimate(double value, double error) {

  private static final double CONFIDENCE = 0.99;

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

  /** How far each round pulls the rate up or down, as a fraction of it: the delta method. */
  private static double[] deviations(List<Work> rounds) {
    Work all = Work.sum(rounds);
    return rounds.stream()
        .mapToDouble(round -> round.towers() / all.towers() - round.seconds() / all.seconds())
        .map(share -> share * rounds.size())
        .toArray();
  }

  private static Estimate of(double value, double[] deviations) {
    return new Estimate(value, value * new ListStatistics(deviations).getMeanErrorAt(CONFIDENCE));
  }

  boolean hasInterval() {
    return !Double.isNaN(error);
  }

  double low() {
    return Math.max(0, value - error);
  }

  double high() {
    return value + error;
  }

  Estimate times(double factor) {
    return new Estimate(value * factor, error * factor);
  }
}
