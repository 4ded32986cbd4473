package hanoi.bench;

import hanoi.core.Solver;
import hanoi.core.Solvers;
import java.util.Locale;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Validate;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.BenchmarkParams;

/** The settings that all benchmarks share. One operation is one whole tower. */
@State(Scope.Thread)
@BenchmarkMode(Mode.Throughput) // The only mode in which JMH turns counters into rates.
@Fork(value = 2, jvmArgsAppend = "-Dsun.misc.unsafe.memory.access=allow")
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 4, time = 1)
public abstract class TowerBenchmark {
  static final String BLOCKS = "blocks";
  static final String TEXTBOOK = "textbook";

  /** Makes a benchmark run once for each solver in the enum. */
  @State(Scope.Thread)
  public static class EachSolver {
    @Param Solvers solver;
  }

  /** The solver of a run, or else its method: {@code blocks} or {@code textbook}. */
  static String contender(BenchmarkParams run) {
    String solver = run.getParam("solver");
    return solver == null
        ? StringUtils.substringAfterLast(run.getBenchmark(), '.')
        : solver.toLowerCase(Locale.ROOT);
  }

  static Solver solverNamed(String contender) {
    return Solvers.valueOf(contender.toUpperCase(Locale.ROOT));
  }

  static void requireSame(long checksum, long expected, String contender) {
    Validate.validState(
        checksum == expected, "%s gives wrong output, so it is not timed", contender);
  }
}
