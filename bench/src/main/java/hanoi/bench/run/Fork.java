package hanoi.bench.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import hanoi.bench.BoardBenchmark;
import hanoi.bench.GenerateBenchmark;
import hanoi.bench.LinesBenchmark;
import hanoi.bench.Sink;
import hanoi.bench.SolverCheck;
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
  private static final int MOST_WARM_UPS = 4;

  /**
   * Short turns cancel the machine's drift. But a change of turn costs the other processes some 2
   * ms, which without a spare core are taken from the measured thread, so a turn is much longer
   * than that.
   */
  static final long TURN_MILLIS = 40;

  private static final int MOST_TURNS = 10;

  /**
   * The time that the turns of a fork should fit. A tall tower that is slow to write gets fewer.
   */
  private static final long MOST_MEASURED_MILLIS = 1200;

  /** What a fork's start and end add to a round. */
  private static final long START_MILLIS = 350;

  // JMH must be told the number of turns in advance, so these estimate the time of a move.
  private static final int NANOS_PER_MOVE = 2;
  private static final int MORE_NANOS_FOR_A_FILE = 10;
  private static final int MORE_NANOS_FOR_THE_TEXTBOOK = 25;

  int warmUps() {
    return Math.min(MOST_WARM_UPS, turns());
  }

  int turns() {
    return (int) Math.max(1, Math.min(MOST_TURNS, MOST_MEASURED_MILLIS / towerMillis()));
  }

  Duration expectedTime() {
    long warmUp = warmUps() * Math.max(WARM_UP_MILLIS, towerMillis());
    return Duration.ofMillis(
        START_MILLIS + warmUp + turns() * Math.max(TURN_MILLIS, towerMillis()));
  }

  private long towerMillis() {
    long nanosPerMove = NANOS_PER_MOVE;
    if (job.task() instanceof Task.Writing writing && writing.sink() == Sink.FILE) {
      nanosPerMove += MORE_NANOS_FOR_A_FILE;
    }
    if (contender instanceof Contender.TextbookProgram) {
      nanosPerMove += MORE_NANOS_FOR_THE_TEXTBOOK;
    }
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
      benchmark = writing.format().drawsPositions() ? BoardBenchmark.class : LinesBenchmark.class;
      options.param("format", writing.format().name()).param("sink", writing.sink().name());
    }
    return options.include(Pattern.quote(benchmark.getName() + "." + contender.method()));
  }
}
