package hanoi.bench.run;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.stream.Stream;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.results.BenchmarkResult;
import org.openjdk.jmh.results.RunResult;

/**
 * What one contender has done on one job.
 *
 * @param rounds the work of each of its forks
 * @param benchmark what JMH ran in each
 * @param flags their JVM flags, with those from the environment, and without JMH's internal ones
 */
public record Measurements(
    Contender contender, List<Work> rounds, BenchmarkParams benchmark, List<String> flags) {

  private static final String BOOKKEEPING = "-Djmh\\.shutdown.*|.*jmh\\d+compilecommand";

  static Measurements of(Contender contender, RunResult fork) {
    BenchmarkResult all = fork.getAggregatedResult();
    Work round = Work.sum(all.getIterationResults().stream().map(Work::of).toList());
    String flags = requireNonNull(all.getSecondaryResults().get(TurnTaker.FLAGS)).extendedInfo();
    List<String> shown =
        flags.lines().filter(flag -> !flag.matches(BOOKKEEPING)).distinct().toList();
    return new Measurements(contender, List.of(round), fork.getParams(), shown);
  }

  public String name() {
    return contender.name();
  }

  public Work total() {
    return Work.sum(rounds);
  }

  Measurements plus(Measurements later) {
    List<Work> both = Stream.concat(rounds.stream(), later.rounds.stream()).toList();
    return new Measurements(contender, both, benchmark, flags);
  }
}
