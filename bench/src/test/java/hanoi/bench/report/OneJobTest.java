package hanoi.bench.report;

import static hanoi.bench.report.MadeUp.noisyRaces;
import static hanoi.bench.report.MadeUp.result;
import static hanoi.bench.report.MadeUp.rounds;
import static hanoi.bench.report.MadeUp.solver;
import static hanoi.bench.report.MadeUp.towers;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import hanoi.bench.run.Contender;
import hanoi.bench.run.JobResult;
import hanoi.bench.run.Jvm;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The statistics of a single job, and the files that hold them. */
class OneJobTest {

  private static String conclusion(JobResult result) {
    return Conclusion.of(MadeUp.sweep(result)).replaceAll("[*`]|At 20 disks, ", "");
  }

  @Test
  void workBeforeTheFirstMoveCounts() {
    assertThat(
            conclusion(result(towers("late", any -> 0.3 + 0.024), towers("stack", any -> 0.036))))
        .isEqualTo("stack is the fastest solver, 9.00 (9.00 to 9.00) times as fast as late.");
  }

  /** Forty towers take 40 x 1 + 300 ms against 40 x 4 ms. */
  @Test
  void soDoPauses() {
    JobResult race =
        result(
            towers("pausing", tower -> tower % 40 == 0 ? 0.301 : 0.001),
            towers("stack", any -> 0.004));
    assertThat(conclusion(race))
        .matches("stack is the fastest solver, 2\\.1[23] .* times as fast as pausing.");
  }

  /** 640 towers take 0.64 + 2.56 s. Nine rounds of ten miss the pause, and so would their mean. */
  @Test
  void everyOutputHasTheSameFigureEvenIfOneRoundHoldsThePause() {
    JobResult race =
        result(
            towers("pausing", tower -> tower == 100 ? 2.561 : 0.001),
            towers("stack", any -> 0.004));
    Results results = MadeUp.results(race);
    assertThat(Report.of(results))
        .containsPattern("(?s)`pausing` +\\| +210 ± .*`stack` +\\| +262 ± .* 0\\.80 ± ")
        .doesNotContain("fastest");
    assertThat(number(Summary.of(results), "pausing.*?\"value\":"))
        .isCloseTo(209.715, withinPercentage(0.001));
    assertThat(number(JmhFile.of(results), "primaryMetric.*?\"score\" : "))
        .isCloseTo(200, withinPercentage(0.001));
    assertThat(number(JmhFile.of(results), "\"moves\".*?\"score\" : "))
        .isCloseTo(209.715e6, withinPercentage(0.001));
  }

  private static double number(byte[] json, String before) {
    return Pattern.compile("(?s)" + before + "([\\d.E]+)")
        .matcher(new String(json, UTF_8))
        .results()
        .mapToDouble(found -> Double.parseDouble(found.group(1)))
        .findFirst()
        .orElseThrow();
  }

  @Test
  void driftCancels() {
    // At 99%, about ten in a thousand are no tie.
    assertThat(noisyRaces(1000, 1).map(OneJobTest::conclusion))
        .filteredOn(conclusion -> !conclusion.contains(" are tied"))
        .hasSizeLessThan(20);
  }

  @Test
  void aGapOfFivePercentIsFound() {
    assertThat(noisyRaces(100, 1.05).map(OneJobTest::conclusion))
        .allMatch(conclusion -> conclusion.startsWith("gray is the fastest solver, 1.0"));
  }

  @Test
  void noRatioToTheBestIsAboveOne() {
    assertThat(noisyRaces(100, 1).map(Ranking::new))
        .allSatisfy(
            ranking ->
                assertThat(ranking.solvers())
                    .allMatch(
                        solver -> ranking.ratio(solver, ranking.fastestSolver()).value() <= 1));
  }

  /** Were turns the samples, most of these races would have a winner. */
  @Test
  void aSolverWithTwoCompiledStatesDoesNotBeatItsTwin() {
    ToDoubleFunction<Random> eitherState = random -> random.nextBoolean() ? 1 : 1.12;
    assertThat(
            LongStream.range(0, 1000)
                .mapToObj(seed -> conclusion(MadeUp.noisy(seed, eitherState, eitherState))))
        .filteredOn(conclusion -> !conclusion.contains(" are tied"))
        .hasSizeLessThan(25);
  }

  @ParameterizedTest
  @CsvSource({"0.88, 5, false", "0.88, 15, true", "0.96, 5, true", "1.5, 0, true"})
  void aSolverPassesWithinTheTolerance(double speed, double tolerance, boolean passes) {
    assertThat(noisyRaces(20, speed).flatMap(new Guard(solver("stack"), tolerance)::verdicts))
        .hasSize(20)
        .allMatch(verdict -> verdict.passes() == passes);
  }

  /** Gray's rounds have s = 9, and Student's t for 99% of three is 9.925: the error is 51.6. */
  private static JobResult threeRounds() {
    return result(
        rounds(solver("gray"), 81, 90, 99),
        rounds(solver("recursive"), 49.5, 50, 50.5),
        rounds(solver("stack"), 100, 100, 100),
        rounds(new Contender.BlockPath(Jvm.THIS), 280, 280, 280),
        rounds(new Contender.TextbookProgram(Jvm.THIS), 12.5, 12.5, 12.5));
  }

  @Test
  void givesRatesAndRatiosAndNamesOnlyThoseThatTie() {
    assertThat(Report.of(MadeUp.results(threeRounds())))
        .startsWith(
            """
            ## Writing peg into memory

            | million moves/s |    20 disks |
            | --------------- | ----------: |
            | `gray`          | 90.0 ± 51.6 |
            | `recursive`     | 50.0 ± 2.9  |
            | `stack`         |  100 ± 0    |
            | `blocks`        |  280 ± 0    |
            | `textbook`      | 12.5 ± 0.0  |
            | rounds          |    3        |

            At 20 disks, `blocks` is 2.80 times as fast as `stack`, and `stack` is 8.00 times as fast as
            `textbook`. A move takes 32 bytes at 20 disks.

            | ratio to `stack` |    20 disks |
            | ---------------- | ----------: |
            | `gray`           | 0.90 ± 0.52 |
            | `recursive`      | 0.50 ± 0.03 |
            | `stack`          | 1.00        |

            **At 20 disks, `stack` and `gray` are tied.** More `--rounds` may part them.

            """);
  }

  @Test
  void anOpenVerdictSaysSoAndItsEstimateDecides() {
    Guard guard = new Guard(solver("stack"), 5);
    assertThat(guard.verdicts(threeRounds()).map(Guard.Verdict::sentence))
        .containsExactly(
            "Regression: `gray` has 0.90 (0.38 to 1.42) of the baseline's speed, and needs 0.95 (peg,"
                + " 20 disks, memory). The interval leaves that open, so the estimate decides.",
            "Regression: `recursive` has 0.50 (0.47 to 0.53) of the baseline's speed, and needs 0.95"
                + " (peg, 20 disks, memory).");
    assertThat(guard.isUndecided(threeRounds())).isTrue();
    assertThat(new Guard(solver("stack"), 70).isUndecided(threeRounds())).isFalse();
  }

  @Test
  void theSummaryHasRatiosToTheBaseline() {
    String summary = new String(Summary.of(MadeUp.against("recursive", threeRounds())), UTF_8);
    assertThat(
            summary
                .replaceAll("(\\d\\.\\d\\d)\\d+", "$1")
                .replaceAll("(?<=\"value\":)[\\d.]+", "V"))
        .startsWith(
            "[{\"name\":\"blocks: peg, 20 disks, memory\",\"unit\":\"M moves/s\",\"value\":V},")
        .contains("\"low\":1.88,\"high\":2.11}", "\"value\":V,\"ratio\":1.0}");
  }

  @Test
  void twoRoundsProveNothing() {
    assertThat(conclusion(result(rounds(solver("gray"), 9, 9), rounds(solver("stack"), 1, 1))))
        .isEqualTo("Too few rounds to rank the solvers.");
  }
}
