package hanoi.bench.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import hanoi.bench.run.Measurements;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.results.BenchmarkResult;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.IterationResultMetaData;
import org.openjdk.jmh.results.ResultRole;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.results.ThroughputResult;
import org.openjdk.jmh.results.format.ResultFormatFactory;
import org.openjdk.jmh.results.format.ResultFormatType;
import org.openjdk.jmh.runner.IterationType;
import org.openjdk.jmh.runner.WorkloadParams;

/**
 * A race as JMH would report it, with the rounds as a benchmark's forks and the turns as
 * iterations.
 */
final class JmhFile {

  private JmhFile() {}

  static byte[] of(List<Measurements> entrants) {
    ByteArrayOutputStream json = new ByteArrayOutputStream();
    try (PrintStream out = new PrintStream(json, false, UTF_8)) {
      ResultFormatFactory.getInstance(ResultFormatType.JSON, out)
          .writeOut(entrants.stream().map(JmhFile::merged).toList());
    }
    return json.toByteArray();
  }

  private static RunResult merged(Measurements entrant) {
    BenchmarkParams one = entrant.parameters();
    IterationParams turns =
        new IterationParams(
            IterationType.MEASUREMENT, entrant.rounds().get(0).size(), Measurements.TURN, 1);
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
            entrant.rounds().size(),
            one.getWarmupForks(),
            one.getWarmup(),
            turns,
            one.getMode(),
            parameters,
            one.getTimeUnit(),
            one.getOpsPerInvocation(),
            one.getJvm(),
            entrant.flags(),
            one.getJdkVersion(),
            one.getVmName(),
            one.getVmVersion(),
            one.getJmhVersion(),
            one.getTimeout());
    List<BenchmarkResult> forks = new ArrayList<>();
    for (List<Double> round : entrant.rounds()) {
      forks.add(
          new BenchmarkResult(
              all, round.stream().map(towers -> turn(all, entrant, towers)).toList()));
    }
    return new RunResult(all, forks);
  }

  private static IterationResult turn(BenchmarkParams all, Measurements entrant, double towers) {
    IterationResult turn =
        new IterationResult(all, all.getMeasurement(), new IterationResultMetaData(1, 1));
    double moves = towers * entrant.workload().moves();
    turn.addResult(perSecond(ResultRole.PRIMARY, "towers", towers));
    turn.addResult(perSecond(ResultRole.SECONDARY, "moves", moves));
    if (entrant.workload().format() != null) {
      turn.addResult(perSecond(ResultRole.SECONDARY, "bytes", moves * entrant.bytesPerMove()));
    }
    return turn;
  }

  private static ThroughputResult perSecond(ResultRole role, String label, double rate) {
    return new ThroughputResult(role, label, rate, TimeUnit.SECONDS.toNanos(1), TimeUnit.SECONDS);
  }
}
