package hanoi.bench;

import hanoi.core.outside.NamedSolver;
import java.io.IOException;
import java.util.Locale;
import org.apache.commons.lang3.StringUtils;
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
  /** The system property that says where a solver's class is, beyond the JVM's own class path. */
  static final String CLASSPATH = "hanoi.classpath";

  /** The one that gives a fork the right checksum, which the slow baseline would take long over. */
  static final String CHECKSUM = "hanoi.checksum";

  /** Makes a benchmark run once for each solver. */
  @State(Scope.Thread)
  public static class EachSolver {
    /** A built-in solver, or the name of a class. */
    @Param({"RECURSIVE", "STACK", "GRAY"})
    String solver;
  }

  /** The contender of a run, once its output is known to be right. */
  static Contender admit(BenchmarkParams run, Workload workload) throws IOException {
    String method = StringUtils.substringAfterLast(run.getBenchmark(), '.');
    Contender contender =
        switch (Contender.Role.valueOf(method.toUpperCase(Locale.ROOT))) {
          case SOLVER ->
              Contender.of(
                  NamedSolver.of(run.getParam("solver"), System.getProperty(CLASSPATH, "")));
          case BLOCKS -> Contender.BLOCKS;
          case TEXTBOOK -> Contender.TEXTBOOK;
        };
    // The textbook program and the engine share no code, so each is the other's check.
    Contender witness =
        contender.equals(Contender.TEXTBOOK) ? Contender.BLOCKS : Contender.TEXTBOOK;
    Long known = Long.getLong(CHECKSUM);
    workload.requireChecksum(contender, known == null ? workload.checksum(witness) : known);
    return contender;
  }
}
