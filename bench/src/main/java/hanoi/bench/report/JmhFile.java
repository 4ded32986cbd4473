package hanoi.bench.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.openjdk.jmh.results.ResultRole.PRIMARY;
import static org.openjdk.jmh.results.ResultRole.SECONDARY;

import hanoi.bench.run.Contender;
import hanoi.bench.run.Job;
import hanoi.bench.run.JobResult;
import hanoi.bench.run.Measurements;
import hanoi.bench.run.Task;
import hanoi.bench.run.Work;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.results.BenchmarkResult;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.results.format.ResultFormatFactory;
import org.openjdk.jmh.results.format.ResultFormatType;
import org.openjdk.jmh.runner.WorkloadParams;

/** Hands a race to JMH's JSON writer: each round is a fork, with its figure as the only sample. */
public final class JmhFile {

  private JmhFile() {}

  /** The file's bytes. */
  public static byte[] of(Results results) {
    List<RunResult> runs = new ArrayList<>();
    for (JobResult result : results.jobs()) {
      result.contenders().forEach(each -> runs.add(run(result.job(), each)));
    }
    ByteArrayOutputStream json = new ByteArrayOutputStream();
    try (PrintStream out = new PrintStream(json, false, UTF_8)) {
      ResultFormatFactory.getInstance(ResultFormatType.JSON, out).writeOut(runs);
    }
    return json.toByteArray();
  }

  private static RunResult run(Job job, Measurements contender) {
    BenchmarkParams benchmark = ofAllForks(contender);
    List<BenchmarkResult> forks = new ArrayList<>();
    for (Work round : contender.rounds()) {
      IterationResult sample = new IterationResult(benchmark, benchmark.getMeasurement(), null);
      sample.addResult(new Rate(PRIMARY, "towers", round.towers(), round.seconds()));
      sample.addResult(new Rate(SECONDARY, "moves", round.towers() * job.moves(), round.seconds()));
      if (job.task() instanceof Task.Writing) {
        sample.addResult(new Rate(SECONDARY, "bytes", round.bytes(), round.seconds()));
      }
      forks.add(new BenchmarkResult(benchmark, List.of(sample)));
    }
    return new RunResult(benchmark, forks);
  }

  /**
   * The parameters of all a contender's forks as one. JMH ran each by itself, and does not know the
   * flags that came from the environment.
   */
  private static BenchmarkParams ofAllForks(Measurements contender) {
    BenchmarkParams one = contender.benchmark();
    WorkloadParams parameters = new WorkloadParams();
    one.getParamsKeys().forEach(key -> parameters.put(key, one.getParam(key), 0));
    if (contender.contender() instanceof Contender.OwnSolver) {
      // The forks knew a source file by its temporary folder.
      parameters.put("solver", contender.contender().bareName(), 0);
    }
    return new BenchmarkParams(
        one.getBenchmark(),
        one.generatedBenchmark(),
        one.shouldSynchIterations(),
        one.getThreads(),
        one.getThreadGroups(),
        one.getThreadGroupLabels(),
        contender.rounds().size(),
        one.getWarmupForks(),
        one.getWarmup(),
        one.getMeasurement(),
        one.getMode(),
        parameters,
        one.getTimeUnit(),
        one.getOpsPerInvocation(),
        one.getJvm(),
        contender.flags(),
        one.getJdkVersion(),
        one.getVmName(),
        one.getVmVersion(),
        one.getJmhVersion(),
        one.getTimeout());
  }
}
