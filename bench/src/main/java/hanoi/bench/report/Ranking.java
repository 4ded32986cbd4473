package hanoi.bench.report;

import static java.util.stream.Collectors.joining;

import hanoi.bench.run.Contender;
import hanoi.bench.run.Job;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The scores on one job, fastest first.
 *
 * @param baseline the name of the solver that ratios are taken against, or null for the best one
 */
record Ranking(Job workload, List<Score> scores, @Nullable String baseline) {

  Ranking {
    Score yardstick = scores.get(0);
    scores =
        scores.stream()
            .sorted(Comparator.comparingDouble(score -> -score.ratioTo(yardstick).value()))
            .toList();
  }

  List<Score> solvers() {
    return scores.stream().filter(score -> score.is(Contender.Role.SOLVER)).toList();
  }

  Optional<Score> scoreOf(@Nullable String name) {
    return scores.stream().filter(score -> score.name().equals(name)).findAny();
  }

  /** A solver against the baseline or the best one. That one's own ratio is exact. */
  Estimate ratio(Score solver) {
    Score reference = scoreOf(baseline).orElse(solvers().get(0));
    return solver.equals(reference)
        ? new Estimate(1, Double.NaN, Double.NaN)
        : solver.ratioTo(reference);
  }

  String reference() {
    return baseline == null ? "the best solver" : baseline;
  }

  /** Names a winner only if it beats every other solver. */
  String conclusion() {
    if (solvers().size() == 1) {
      return "One solver alone cannot be ranked; name more with --solver.";
    }
    Score best = solvers().get(0);
    List<Score> tied =
        solvers().stream().filter(score -> !(best.ratioTo(score).low() > 1)).toList();
    if (tied.size() > 1) {
      return "Tie: "
          + tied.stream().map(Score::name).collect(joining(", "))
          + ". More --rounds would sharpen it.";
    }
    Score second = solvers().get(1);
    return String.format(
        Locale.ROOT,
        "Fastest solver: %s, %.2f times as fast as %s.",
        best.name(),
        best.ratioTo(second).value(),
        second.name());
  }

  /** A sentence on each solver whose whole interval lies more than so many percent too low. */
  Stream<String> regressions(double tolerance) {
    return solvers().stream()
        .filter(solver -> ratio(solver).high() < 1 - tolerance / 100)
        .map(
            solver ->
                String.format(
                    Locale.ROOT,
                    "Regression: %s is at least %.1f%% slower than the baseline (%s).",
                    solver.name(),
                    100 * (1 - ratio(solver).high()),
                    workload));
  }
}
