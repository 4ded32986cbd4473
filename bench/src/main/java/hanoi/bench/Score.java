package hanoi.bench;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;

/** One contender's rates per second. The error is half of JMH's 99.9% confidence interval. */
record Score(Workload workload, String contender, double moves, double error, double bytes) {
  static Score of(Workload workload, RunResult run) {
    Result<?> moves = requireNonNull(run.getSecondaryResults().get("moves"));
    Result<?> bytes = run.getSecondaryResults().get("bytes");
    return new Score(
        workload,
        TowerBenchmark.contender(run.getParams()),
        moves.getScore(),
        moves.getScoreError(),
        bytes == null ? Double.NaN : bytes.getScore());
  }

  boolean overlaps(Score other) {
    return Math.abs(moves - other.moves) <= error + other.error;
  }

  static Map<Workload, List<Score>> byWorkload(List<Score> scores) {
    return scores.stream()
        .collect(groupingBy(Score::workload, LinkedHashMap::new, Collectors.toList()));
  }
}
