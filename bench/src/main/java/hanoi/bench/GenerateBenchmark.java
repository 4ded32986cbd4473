package hanoi.bench;

import static hanoi.bench.JvmFlags.ALLOW_UNSAFE;
import static hanoi.bench.JvmFlags.HEAP_LIMIT;
import static hanoi.bench.JvmFlags.PRE_TOUCH;

import hanoi.bench.Counters.Moves;
import hanoi.core.MoveSink;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;

/** How fast each solver generates moves, when nothing is written. One operation is one tower. */
@State(Scope.Benchmark)
@Fork(
    value = 2,
    jvmArgsPrepend = {HEAP_LIMIT, PRE_TOUCH, ALLOW_UNSAFE})
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 4, time = 1)
public class GenerateBenchmark {

  @Param({"20", "25"})
  int disks;

  /**
   * The blackhole keeps the compiler from dropping the moves, and adds no work. A checksum would
   * chain each move to the last, and hold all solvers to one speed.
   */
  @Benchmark
  public void solver(EachSolver each, Moves moves, Blackhole blackhole) {
    MoveSink sink =
        (disk, from, to) -> {
          blackhole.consume(disk);
          blackhole.consume(from);
          blackhole.consume(to);
        };
    each.loaded.solve(disks, 1, 2, 3, sink);
    moves.addTower(disks);
  }
}
