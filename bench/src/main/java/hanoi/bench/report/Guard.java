package hanoi.bench.report;

import hanoi.bench.run.Contender;
import hanoi.bench.run.Job;
import hanoi.bench.run.JobResult;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * Holds every other solver against a baseline.
 *
 * @param tolerance how many percent slower a solver may be
 */
public record Guard(Contender baseline, double tolerance) {

  /** One solver on one job, against the least ratio that passes. */
  record Verdict(Contender solver, Job job, Estimate ratio, double least) {

    boolean passes() {
      return ratio.value() >= least;
    }

    boolean isSure() {
      return ratio.low() >= least || ratio.high() < least;
    }

    /** The verdict in Markdown. */
    String sentence() {
      return String.format(
          Locale.ROOT,
          "%s: %s has %s of the baseline's speed, and needs %.2f (%s).%s",
          passes() ? "Pass" : "Regression",
          Markdown.code(solver.name()),
          Figures.ratioWithEnds(ratio),
          least,
          job,
          isSure() ? "" : " The interval leaves that open, so the estimate decides.");
    }
  }

  /** Whether more rounds could still change a verdict on this job. */
  public boolean isUndecided(JobResult result) {
    return !verdicts(result).allMatch(Verdict::isSure);
  }

  Stream<Verdict> verdicts(JobResult result) {
    Ranking ranking = new Ranking(result);
    double least = 1 - tolerance / 100;
    return ranking.solvers().stream()
        .filter(solver -> !solver.equals(baseline))
        .map(solver -> new Verdict(solver, result.job(), ranking.ratio(solver, baseline), least));
  }
}
