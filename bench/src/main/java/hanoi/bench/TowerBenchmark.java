package hanoi.bench;

import static java.util.Objects.requireNonNull;

import hanoi.bench.run.Contender;
import hanoi.bench.run.Job;
import hanoi.core.outside.NamedSolver;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/**
 * The settings that all benchmarks share. One operation is one whole tower.
 *
 * <p>Each fork checks its contender's output when it is torn down. Checking first would show the
 * compiler a second kind of sink, and miss a solver that tires.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.Throughput) // The only mode in which JMH turns counters into rates.
@Fork(value = 2, jvmArgsAppend = "-Dsun.misc.unsafe.memory.access=allow")
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 4, time = 1)
public abstract class TowerBenchmark {

  /** Makes a benchmark run once for each solver. */
  @State(Scope.Thread)
  public static class EachSolver {
    /** A built-in solver, CLASS or CLASS@PATH. */
    @Param({"RECURSIVE", "STACK", "GRAY"})
    String solver;

    Contender contender;

    @Setup
    public void load() {
      contender = Contender.of(NamedSolver.of(solver, System.getProperty(Contender.CLASSPATH, "")));
    }
  }

  /** Noted by each benchmark: asked for it, JMH would hand the check a fresh, untried solver. */
  @Nullable Contender measured;

  abstract Job workload();

  @TearDown
  public void check() throws IOException {
    workload().check(requireNonNull(measured));
  }
}
