package hanoi.bench.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import hanoi.bench.race.Entrant;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.List;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.results.format.ResultFormatFactory;
import org.openjdk.jmh.results.format.ResultFormatType;
import org.openjdk.jmh.runner.WorkloadParams;

/** The rounds as JMH would report them, had it run them as the forks of one benchmark. */
final class JmhFile {

  private JmhFile() {}

  static byte[] of(List<Entrant> entrants) {
    ByteArrayOutputStream json = new ByteArrayOutputStream();
    try (PrintStream out = new PrintStream(json, false, UTF_8)) {
      ResultFormatFactory.getInstance(ResultFormatType.JSON, out)
          .writeOut(entrants.stream().map(JmhFile::merged).toList());
    }
    return json.toByteArray();
  }

  private static RunResult merged(Entrant entrant) {
    List<RunResult> forks = entrant.forks();
    BenchmarkParams one = forks.get(0).getParams();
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
            entrant.flags(),
            one.getJdkVersion(),
            one.getVmName(),
            one.getVmVersion(),
            one.getJmhVersion(),
            one.getTimeout());
    return new RunResult(
        all, forks.stream().flatMap(fork -> fork.getBenchmarkResults().stream()).toList());
  }
}
