package hanoi.bench.report;

import hanoi.bench.run.Contender;
import hanoi.bench.run.Job;
import hanoi.bench.run.JobResult;
import hanoi.bench.run.Measurements;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** How fast the contenders are on one job. */
record Ranking(JobResult result) {

  Job job() {
    return result.job();
  }

  /** The contenders in the order of the race, which has the solvers first. */
  List<Contender> contenders() {
    return result.contenders().stream().map(Measurements::contender).toList();
  }

  List<Contender> solvers() {
    return contenders().stream().filter(Contender.Solver.class::isInstance).toList();
  }

  Contender fastestSolver() {
    return Collections.max(solvers(), Comparator.comparing(solver -> speed(solver).value()));
  }

  Measurements measurements(Contender contender) {
    return result.contenders().get(contenders().indexOf(contender));
  }

  /** Millions of moves per second. */
  Estimate speed(Contender contender) {
    return Estimate.rate(measurements(contender).rounds()).times(job().moves() / 1e6);
  }

  /** One contender's speed over another's. The ratio to itself is exact. */
  Estimate ratio(Contender contender, Contender reference) {
    return contender.equals(reference)
        ? Estimate.bare(1)
        : Estimate.ratio(measurements(contender).rounds(), measurements(reference).rounds());
  }
}
