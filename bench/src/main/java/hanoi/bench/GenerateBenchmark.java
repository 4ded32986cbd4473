package hanoi.bench;

import hanoi.bench.run.Job;
import hanoi.core.MoveSink;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/** How fast each solver generates moves, when nothing is written. */
public class GenerateBenchmark extends TowerBenchmark {

  /** A counter of its own, since there are no bytes to count. */
  @State(Scope.Thread)
  @AuxCounters(AuxCounters.Type.OPERATIONS)
  public static class MoveRate {
    public long moves;
  }

  @Param({"20", "25"})
  int disks;

  /**
   * The blackhole keeps the compiler from dropping the moves, and adds no work. A checksum would
   * chain each move to the last, and hold all solvers to one speed.
   */
  @Benchmark
  public void solver(EachSolver each, MoveRate rate, Blackhole blackhole) {
    measured = each.contender;
    MoveSink sink =
        (disk, from, to) -> {
          blackhole.consume(disk);
          blackhole.consume(from);
          blackhole.consume(to);
        };
    each.contender.player().solver().solve(disks, 1, 2, 3, sink);
    rate.moves += (1L << disks) - 1;
  }

  @Override
  Job workload() {
    return new Job(null, disks, Sink.MEMORY);
  }
}
