package hanoi.bench;

import hanoi.core.MoveSink;
import hanoi.core.Solver;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.BenchmarkParams;

/** How fast each solver generates moves, when nothing is written. */
public class GenerateBenchmark extends TowerBenchmark {
  /** A counter of its own, since there are no bytes to count. */
  @State(Scope.Thread)
  @AuxCounters(AuxCounters.Type.OPERATIONS)
  public static class MoveRate {
    public long moves;
  }

  /** Depends on every move and on their order; the JIT would remove a sink that only counts. */
  private static final class Checksum implements MoveSink {
    long value;

    @Override
    public void move(int disk, int from, int to) {
      value = 31 * value + (disk << 4 | from << 2 | to);
    }
  }

  @Param({"20", "25"})
  int disks;

  /** Checks with the sink that is timed, so that the JIT sees only one kind. */
  @Setup
  public void check(BenchmarkParams run) {
    Checksum expected = new Checksum();
    Textbook.solve(disks, 1, 2, 3, expected);
    requireSame(checksum(solverNamed(contender(run))), expected.value, contender(run));
  }

  @Benchmark
  public long solver(EachSolver each, MoveRate rate) {
    rate.moves += (1L << disks) - 1;
    return checksum(each.solver);
  }

  private long checksum(Solver solver) {
    Checksum checksum = new Checksum();
    solver.solve(disks, 1, 2, 3, checksum);
    return checksum.value;
  }
}
