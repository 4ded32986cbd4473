package hanoi.bench;

import hanoi.core.MoveSink;
import hanoi.core.Solver;
import java.io.IOException;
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

  private Solver solver;

  @Setup
  public void check(BenchmarkParams run) throws IOException {
    solver = admit(run, new Workload(null, disks, Sink.MEMORY)).player().solver();
  }

  @Benchmark
  public long solver(EachSolver each, MoveRate rate) {
    rate.moves += (1L << disks) - 1;
    return checksum(solver, disks);
  }

  /** Both checks and is timed, so that the JIT sees only one kind of sink. */
  static long checksum(Solver solver, int disks) {
    Checksum checksum = new Checksum();
    solver.solve(disks, 1, 2, 3, checksum);
    return checksum.value;
  }
}
