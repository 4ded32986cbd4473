package hanoi.bench.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import hanoi.bench.BoardBenchmark;
import hanoi.bench.GenerateBenchmark;
import hanoi.bench.LinesBenchmark;
import hanoi.bench.SolverCheck;
import hanoi.formats.Format;
import java.io.OutputStream;
import java.io.PrintStream;
import java.time.Duration;
import java.util.regex.Pattern;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.format.OutputFormat;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** One JMH fork, which measures one contender on one job. An iteration ends with a whole tower. */
record Fork(Job job, Contender contender) {

  private static final long WARM_UP_MILLIS = 200;

  /** The shorter the turns, the more of the machine's drift cancels. */
  private static final long TURN_MILLIS = 5;

  private static final int MOST_TURNS = 64;

  /** Tall towers get as many turns as should fit this time. */
  private static final long MOST_MEASURED_MILLIS = 1200;

  private static final long START_MILLIS = 600;

  int warmUps() {
    return Math.min(4, turns());
  }

  int turns() {
    return (int) Math.max(1, Math.min(MOST_TURNS, MOST_MEASURED_MILLIS / towerMillis()));
  }

  Duration expectedTime() {
    long warmUp = warmUps() * Math.max(WARM_UP_MILLIS, towerMillis());
    return Duration.ofMillis(
        START_MILLIS + warmUp + turns() * Math.max(TURN_MILLIS, towerMillis()));
  }

  /** JMH must be told the number of turns in advance, so this is an estimate for a slow machine. */
  private long towerMillis() {
    boolean writesMoveByMove =
        job.task() instanceof Task.Writing && contender instanceof Contender.Solver;
    int nanosPerMove =
        contender instanceof Contender.TextbookProgram ? 60 : writesMoveByMove ? 7 : 2;
    return 1 + Duration.ofNanos(nanosPerMove * job.moves()).toMillis();
  }

  /** Runs the fork to its end, with these settings for its {@link TurnTaker}. */
  Measurements run(String turns) throws RunnerException {
    Options options =
        selection()
            .forks(1)
            .warmupIterations(warmUps())
            .warmupTime(TimeValue.milliseconds(WARM_UP_MILLIS))
            .measurementIterations(turns())
            .measurementTime(TimeValue.milliseconds(TURN_MILLIS))
            .jvm(contender.jvm().executable())
            // Without signal handlers, a killed fork does not look like a call of System.exit. And
            // JMH would wait half a minute for a solver's idle threads.
            .jvmArgs("-Xrs", "-Djmh.shutdownTimeout=1", "-Djmh.shutdownTimeout.step=1")
            .jvmArgsAppend(contender.jvm().flags().toArray(String[]::new))
            // Profilers stop in reverse order, so the check waits until all turns are over.
            .addProfiler(SolverCheck.class)
            .addProfiler(TurnTaker.class, turns)
            // JMH's timeout would count the wait for a turn.
            .timeout(TimeValue.days(365))
            .shouldFailOnError(true)
            .build();
    // Even a silent JMH passes on what a fork prints, and our standard output is for results.
    PrintStream nowhere = new PrintStream(OutputStream.nullOutputStream(), false, UTF_8);
    OutputFormat silence = OutputFormatFactory.createFormatInstance(nowhere, VerboseMode.SILENT);
    return Measurements.of(contender, new Runner(options, silence).runSingle());
  }

  private ChainedOptionsBuilder selection() {
    ChainedOptionsBuilder options = new OptionsBuilder().param("disks", "" + job.disks());
    if (contender instanceof Contender.Solver solver) {
      options.param("solver", solver.fullName());
    }
    Class<?> benchmark = GenerateBenchmark.class;
    if (job.task() instanceof Task.Writing writing) {
      benchmark = writing.format() == Format.BOARD ? BoardBenchmark.class : LinesBenchmark.class;
      options.param("format", writing.format().name()).param("sink", writing.sink().name());
    }
    return options.include(Pattern.quote(benchmark.getName() + "." + contender.method()));
  }
}
