package hanoi.bench.race;

import hanoi.core.outside.WrongSolverException;
import java.io.IOException;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.WorkloadParams;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** One contender on one job, and the JMH forks that it has run. */
final class Entrant {
  /** JMH finishes the tower in hand, so a slow contender gets longer. */
  static final TimeValue WARM_UP = TimeValue.milliseconds(100);

  private final Workload workload;
  private final Contender contender;
  private final String[] jvmArgs;
  private final Map<Integer, RunResult> forks = new TreeMap<>();

  Entrant(Workload workload, Contender contender, long checksum) {
    this.workload = workload;
    this.contender = contender;
    // A fork would inherit this JVM's flags, and the launcher's tiny heap would slow the baseline.
    this.jvmArgs =
        new String[] {
          "-Xmx1g",
          "-D" + TowerBenchmark.CHECKSUM + "=" + checksum,
          "-D" + TowerBenchmark.CLASSPATH + "=" + contender.player().classpath()
        };
  }

  Contender contender() {
    return contender;
  }

  /** One iteration only: those of one fork share its compiled code, and are not independent. */
  void runFork(int round, TimeValue time) throws IOException {
    Options options =
        workload
            .select(contender)
            .jvmArgs(jvmArgs)
            .forks(1)
            .syncIterations(false)
            // The check has run a tower already, which is warm-up enough if it takes seconds.
            .warmupIterations(contender.role() == Contender.Role.TEXTBOOK ? 0 : 1)
            .warmupTime(WARM_UP)
            .measurementIterations(1)
            .measurementTime(time)
            .verbosity(VerboseMode.SILENT)
            .shouldFailOnError(true)
            .build();
    try {
      forks.put(round, new Runner(options).runSingle());
    } catch (RunnerException e) {
      // JMH hangs a fork's own failure on the cause, as a suppressed exception.
      Throwable root = ExceptionUtils.getRootCause(e);
      Throwable cause = ArrayUtils.get(root.getSuppressed(), 0, root);
      if (cause instanceof WrongSolverException wrong) {
        throw wrong;
      }
      if (root.getSuppressed().length > 0 && contender.isOutsider()) {
        throw new WrongSolverException(contender.name(), "fails under JMH: " + cause);
      }
      throw new IOException("JMH failed on " + contender.name() + ": " + cause.getMessage(), e);
    }
  }

  Score score() {
    Map<Integer, Double> rates = new TreeMap<>();
    forks.forEach((round, fork) -> rates.put(round, rate(fork, "moves")));
    RunResult any = forks.values().iterator().next();
    return new Score(contender, rates, rate(any, "bytes") / rate(any, "moves"));
  }

  private static double rate(RunResult fork, String counter) {
    Result<?> result = fork.getSecondaryResults().get(counter);
    return result == null ? Double.NaN : result.getScore();
  }

  /** The rounds as JMH would report them, had it run them as the forks of one benchmark. */
  RunResult merged() {
    BenchmarkParams one = forks.values().iterator().next().getParams();
    WorkloadParams parameters = new WorkloadParams();
    one.getParamsKeys().forEach(key -> parameters.put(key, one.getParam(key), 0));
    BenchmarkParams all =
        new BenchmarkParams(
            one.getBenchmark(),
            one.generatedBenchmark(),
            one.shouldSynchIterations(),
            one.getThreads(),
            one.getThreadGroups(),
            one.getThreadGroupLabels(),
            forks.size(),
            one.getWarmupForks(),
            one.getWarmup(),
            one.getMeasurement(),
            one.getMode(),
            parameters,
            one.getTimeUnit(),
            one.getOpsPerInvocation(),
            one.getJvm(),
            one.getJvmArgs(),
            one.getJdkVersion(),
            one.getVmName(),
            one.getVmVersion(),
            one.getJmhVersion(),
            one.getTimeout());
    return new RunResult(
        all, forks.values().stream().flatMap(fork -> fork.getBenchmarkResults().stream()).toList());
  }
}
