package hanoi.bench.report;

import hanoi.bench.run.Work;
import java.util.List;
import org.openjdk.jmh.results.AggregationPolicy;
import org.openjdk.jmh.results.Aggregator;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.ResultRole;
import org.openjdk.jmh.util.ListStatistics;

/** A result for JMH whose score is the table's {@link Estimate}, and not a mean of rates. */
final class Rate extends Result<Rate> {
  private static final long serialVersionUID = 1;

  private final transient List<Work> rounds;

  private Rate(ResultRole role, String label, List<Work> rounds) {
    super(role, label, figures(rounds), "ops/s", AggregationPolicy.AVG);
    this.rounds = rounds;
  }

  /** One round's rate of anything that is counted as towers are. */
  Rate(ResultRole role, String label, double count, double seconds) {
    this(role, label, List.of(new Work(count, 0, seconds)));
  }

  private static ListStatistics figures(List<Work> rounds) {
    return new ListStatistics(rounds.stream().mapToDouble(Work::towersPerSecond).toArray());
  }

  @Override
  public double getScore() {
    return Estimate.rate(rounds).value();
  }

  @Override
  public double getScoreError() {
    return Estimate.rate(rounds).error();
  }

  @Override
  public double[] getScoreConfidence() {
    return new double[] {Estimate.rate(rounds).low(), Estimate.rate(rounds).high()};
  }

  @Override
  protected Aggregator<Rate> getIterationAggregator() {
    return all -> new Rate(role, label, all.stream().flatMap(one -> one.rounds.stream()).toList());
  }

  @Override
  protected Aggregator<Rate> getThreadAggregator() {
    return getIterationAggregator();
  }
}
