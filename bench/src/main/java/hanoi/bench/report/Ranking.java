package hanoi.bench.report;

import static java.util.stream.Collectors.joining;

import hanoi.bench.run.Contender;
import hanoi.bench.run.Job;
import hanoi.bench.run.JobResult;
import hanoi.bench.run.Measurements;
import hanoi.bench.run.Schedule;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The contenders on one job, fastest first.
 *
 * @param baseline the name of the solver that ratios are taken against, or null for the best one
 */
public record Ranking(JobResult result, @Nullable String baseline) {

  Job job() {
    return result.job();
  }

  List<Measurements> contenders() {
    return result.contenders().stream()
        .sorted(Comparator.comparingDouble(each -> -each.total().towersPerSecond()))
        .toList();
  }

  List<Measurements> solvers() {
    return contenders().stream()
        .filter(each -> each.contender() instanceof Contender.Solver)
        .toList();
  }

  Optional<Measurements> named(@Nullable String name) {
    return contenders().stream().filter(each -> each.name().equals(name)).findAny();
  }

  Optional<Measurements> textbook() {
    return contenders().stream()
        .filter(each -> each.contender() instanceof Contender.TextbookProgram)
        .findAny();
  }

  /** Millions of moves per second. */
  Estimate speed(Measurements contender) {
    return Estimate.rate(contender.rounds()).times(job().moves() / 1e6);
  }

  /** A solver against the baseline or the best one. That one's own ratio is exact. */
  Estimate ratio(Measurements solver) {
    Measurements reference = named(baseline).orElse(solvers().get(0));
    return solver.equals(reference)
        ? new Estimate(1, Double.NaN)
        : Estimate.ratio(solver.rounds(), reference.rounds());
  }

  String reference() {
    return baseline == null ? "the best solver" : baseline;
  }

  /** Names a winner only if it beats every other solver. */
  String conclusion() {
    Measurements best = solvers().get(0);
    if (solvers().size() == 1) {
      return "One solver alone cannot be ranked; name more with --solver.";
    }
    if (best.rounds().size() < Schedule.FEWEST_ROUNDS) {
      return "Too few rounds to rank the solvers.";
    }
    List<Measurements> tied =
        solvers().stream()
            .filter(solver -> Estimate.ratio(solver.rounds(), best.rounds()).high() >= 1)
            .toList();
    if (tied.size() > 1) {
      return "Tie: "
          + tied.stream().map(Measurements::name).collect(joining(", "))
          + ". More --rounds would sharpen it.";
    }
    Measurements second = solvers().get(1);
    return String.format(
        Locale.ROOT,
        "Fastest solver: %s, %.2f times as fast as %s.",
        best.name(),
        Estimate.ratio(best.rounds(), second.rounds()).value(),
        second.name());
  }
}
