package hanoi.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hanoi.core.Solvers;
import hanoi.formats.Format;
import java.util.Collection;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

class BenchmarksTest {
  /**
   * Each benchmark checks its own output first, so this also holds the engine against the baseline.
   */
  @Test
  void everyBenchmarkRunsAndCountsItsWork() throws RunnerException {
    System.setProperty("jmh.ignoreLock", "true");
    Collection<RunResult> results =
        new Runner(
                new OptionsBuilder()
                    .param("disks", "8")
                    .forks(0)
                    .warmupIterations(0)
                    .measurementIterations(1)
                    .measurementTime(TimeValue.milliseconds(5))
                    .shouldFailOnError(true)
                    .verbosity(VerboseMode.SILENT)
                    .build())
            .run();

    int solvers = Solvers.values().length;
    long lineFormats = Stream.of(Format.values()).filter(Format::hasJudge).count() - 1;
    assertThat(results).hasSize((int) (solvers + 2 * (solvers + 1 + lineFormats * (solvers + 2))));
    for (RunResult result : results) {
      double movesPerSecond = result.getSecondaryResults().get("moves").getScore();
      assertThat(Math.round(movesPerSecond / result.getPrimaryResult().getScore())).isEqualTo(255);
      if ("PEG".equals(result.getParams().getParam("format"))) {
        assertThat(
                Math.round(result.getSecondaryResults().get("bytes").getScore() / movesPerSecond))
            .isEqualTo("move disk 1 from peg 1 to peg 3\n".length());
      }
    }
  }

  @Test
  void wrongOutputIsNotTimed() {
    assertThatThrownBy(() -> TowerBenchmark.requireSame(1, 2, "gray"))
        .hasMessageStartingWith("gray gives wrong output");
  }
}
