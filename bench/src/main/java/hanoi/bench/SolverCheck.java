package hanoi.bench;

import hanoi.core.plugin.NamedSolver;
import hanoi.core.plugin.WrongSolverException;
import java.util.List;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.profile.InternalProfiler;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.runner.IterationType;

/**
 * Checks somebody's own solver after its last iteration. This is a profiler because JMH runs set-up
 * and tear-down within iterations, where other profilers would count the check. Checking first
 * would show the compiler a second kind of sink, and miss a solver that goes wrong later.
 */
public final class SolverCheck implements InternalProfiler {

  private int measured;

  /** Throws a {@link WrongSolverException} unless the solver plays this tower right. */
  public static void check(NamedSolver solver, int disks) {
    if (!solver.isBuiltIn()) {
      solver.watched().solve(disks, 1, 2, 3, (disk, from, to) -> {});
    }
  }

  @Override
  public String getDescription() {
    return "Checks the solver's moves";
  }

  @Override
  public void beforeIteration(BenchmarkParams benchmark, IterationParams iteration) {}

  @Override
  public List<Result<?>> afterIteration(
      BenchmarkParams benchmark, IterationParams iteration, IterationResult result) {
    boolean last =
        iteration.getType() == IterationType.MEASUREMENT && ++measured == iteration.getCount();
    String solver = benchmark.getParam("solver");
    if (last && solver != null) {
      check(EachSolver.named(solver), Integer.parseInt(benchmark.getParam("disks")));
    }
    return List.of();
  }
}
