package hanoi.bench.report;

import static hanoi.bench.report.MadeUp.rounds;
import static hanoi.bench.report.MadeUp.solver;
import static hanoi.bench.report.MadeUp.steady;
import static hanoi.bench.report.MadeUp.sweep;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hanoi.bench.run.Contender;
import hanoi.bench.run.Job;
import hanoi.bench.run.JobResult;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The conclusion over all heights, on made-up rounds whose truth is known. */
class AllHeightsTest {
  private static final Contender GRAY = solver("gray");
  private static final Contender STACK = solver("stack");
  private static final List<Contender> BOTH = List.of(GRAY, STACK);
  private static final int RACES = 2000;

  /** Gray's true speed over stack's at four heights. Their product is 1. */
  private static final double[] SWINGS = {0.5, 2, 0.8, 1.25};

  private static JobResult height(int disks, double[] gray, double[] stack) {
    Job job = new Job(MadeUp.PEG.task(), disks);
    return MadeUp.result(job, List.of(rounds(job, GRAY, gray), rounds(job, STACK, stack)));
  }

  /**
   * Races in which gray's true geometric mean ratio is its lead. The machine's speed swings twofold
   * from round to round, and each fork has the noise of its height.
   */
  private static List<Sweep> races(double lead, int rounds, double... noises) {
    Random random = new Random(1);
    return IntStream.range(0, RACES)
        .mapToObj(
            race -> {
              JobResult[] heights = new JobResult[SWINGS.length];
              for (int i = 0; i < heights.length; i++) {
                double[] machine = random.doubles(rounds, 100, 200).toArray();
                heights[i] =
                    height(
                        10 + 5 * i,
                        forks(machine, lead * SWINGS[i], noises[i], random),
                        forks(machine, 1, noises[i], random));
              }
              return sweep(heights);
            })
        .toList();
  }

  private static double[] forks(double[] machine, double speed, double noise, Random random) {
    return DoubleStream.of(machine)
        .map(base -> base * speed * (1 + noise * random.nextGaussian()))
        .toArray();
  }

  /** An arithmetic mean would give 2.5, and the quotient of the sums 1.03. */
  @Test
  void eachHeightCountsAlikeAndTheOrderOfTheTwoDoesNotMatter() {
    Sweep sweep = sweep(steady(10, BOTH, 40, 10), steady(25, BOTH, 1000, 1000));
    assertThat(sweep.ratio(GRAY, STACK).value()).isCloseTo(2, within(1e-9));
    assertThat(sweep.ratio(STACK, GRAY).value()).isCloseTo(0.5, within(1e-9));
  }

  /**
   * Each height has s = 10% in three rounds. The mean of two has a standard error of 10% / sqrt(6),
   * with four degrees of freedom, for which the tables give t = 4.604.
   */
  @Test
  void theIntervalIsStudentsForAllTheRounds() {
    double[] gray = {90, 100, 110};
    double[] stack = {100, 100, 100};
    Estimate ratio = sweep(height(10, gray, stack), height(15, gray, stack)).ratio(GRAY, STACK);
    assertThat(ratio.error()).isCloseTo(4.604 * 0.1 / Math.sqrt(6), within(1e-4));
  }

  /** At 99%, 20 of 2,000 races miss. Where one height has most of the noise, a few more do. */
  @ParameterizedTest
  @CsvSource({
    "3, 0.03, 0.03, 0.03, 0.03, 30",
    "4, 0.03, 0.03, 0.03, 0.03, 30",
    "4, 0.01, 0.02, 0.03, 0.04, 35",
    "4, 0.01, 0.01, 0.01, 0.06, 55"
  })
  void theIntervalHoldsTheTruth(
      int rounds, double a, double b, double c, double d, int mostMisses) {
    assertThat(races(1.1, rounds, a, b, c, d))
        .map(sweep -> sweep.ratio(GRAY, STACK))
        .filteredOn(ratio -> ratio.low() > 1.1 || ratio.high() < 1.1)
        .hasSizeBetween(2, mostMisses);
  }

  @Test
  void equalSolversAreTiedThoughEachWinsAtSomeHeights() {
    assertThat(races(1, 4, 0.02, 0.02, 0.02, 0.02))
        .map(Conclusion::of)
        .filteredOn(conclusion -> !conclusion.contains(" are tied"))
        .hasSizeLessThan(30);
  }

  @Test
  void aLeadOfFivePercentIsFound() {
    assertThat(races(1.05, 4, 0.02, 0.02, 0.02, 0.02))
        .map(Conclusion::of)
        .filteredOn(conclusion -> !conclusion.contains("Over all heights, `gray` is the fastest"))
        .hasSizeLessThan(20);
  }

  @Test
  void theHeightsAtWhichTheWinnerLosesAreNamed() {
    assertThat(
            Conclusion.of(
                sweep(
                    steady(25, BOTH, 50, 100),
                    steady(10, BOTH, 3200, 100),
                    steady(15, BOTH, 50, 100))))
        .isEqualTo(
            "**Over all heights, `gray` is the fastest solver,** 2.00 (2.00 to 2.00) times as fast"
                + " as `stack`. At 15 and 25 disks, `stack` beats `gray`.");
  }

  @Test
  void oneHeightWithTwoRoundsLeavesNoConclusion() {
    JobResult brief = height(15, new double[] {9, 9}, new double[] {1, 1});
    assertThat(Conclusion.of(sweep(steady(10, BOTH, 9, 1), brief)))
        .isEqualTo("Too few rounds to rank the solvers.");
  }

  @Test
  void theSummaryHoldsEachSolverAgainstTheBestOfThatJob() {
    Results results = MadeUp.results(steady(10, BOTH, 400, 100), steady(15, BOTH, 50, 100));
    assertThat(new String(Summary.of(results), UTF_8))
        .containsPattern("\"stack: peg, 10 disks, memory\"[^}]*\"ratio\":0.25")
        .containsPattern("\"gray: peg, 15 disks, memory\"[^}]*\"ratio\":0.5");
  }
}
