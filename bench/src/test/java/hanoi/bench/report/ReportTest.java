package hanoi.bench.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hanoi.bench.Sink;
import hanoi.bench.run.Contender;
import hanoi.bench.run.Job;
import hanoi.core.outside.NamedSolver;
import hanoi.formats.Format;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReportTest {

  private static final Job PEG = new Job(Format.PEG, 25, Sink.MEMORY);
  private static final int ROUNDS = 10;
  private static final int TURNS = 31;

  private static Contender solver(String name) {
    return Contender.of(NamedSolver.of(name, ""));
  }

  /** A round of one turn for each rate. */
  private static Score score(Contender contender, double... rates) {
    return new Score(contender, DoubleStream.of(rates).mapToObj(List::of).toList(), 32);
  }

  /**
   * Gray against the baseline, stack. The machine's speed swings threefold from turn to turn, each
   * turn has 4% of noise, and one in ten is slowed fivefold for one solver alone.
   */
  private static Ranking race(
      long seed,
      ToDoubleFunction<Random> speedOfAGrayFork,
      ToDoubleFunction<Random> speedOfAStackFork) {
    Random random = new Random(seed);
    List<double[]> drift =
        Stream.generate(() -> random.doubles(TURNS, 50, 150).toArray()).limit(ROUNDS).toList();
    Function<ToDoubleFunction<Random>, List<List<Double>>> forks =
        speed ->
            drift.stream().map(round -> turns(round, speed.applyAsDouble(random), random)).toList();
    return new Ranking(
        PEG,
        List.of(
            new Score(solver("stack"), forks.apply(speedOfAStackFork), 32),
            new Score(solver("gray"), forks.apply(speedOfAGrayFork), 32)),
        "stack");
  }

  private static List<Double> turns(double[] machine, double speed, Random random) {
    return DoubleStream.of(machine)
        .mapToObj(
            now ->
                now
                    * speed
                    * (1 + 0.04 * random.nextGaussian())
                    / (random.nextInt(10) == 0 ? 5 : 1))
        .toList();
  }

  private static Stream<Ranking> races(int count, double speedOfGray) {
    return LongStream.range(0, count).mapToObj(seed -> race(seed, any -> speedOfGray, any -> 1));
  }

  @Test
  void driftAndOutliersCancel() {
    // At 99%, about ten in a thousand are no tie.
    assertThat(races(1000, 1).map(Ranking::conclusion))
        .filteredOn(conclusion -> !conclusion.startsWith("Tie: "))
        .hasSizeLessThan(20);
  }

  @Test
  void aGapOfFivePercentIsFound() {
    assertThat(races(100, 1.05).map(Ranking::conclusion))
        .allMatch(conclusion -> conclusion.startsWith("Fastest solver: gray, 1.0"));
  }

  /** Were turns the samples, most of these races would have a winner. */
  @Test
  void aSolverWithTwoCompiledStatesDoesNotBeatItsTwin() {
    ToDoubleFunction<Random> eitherState = random -> random.nextBoolean() ? 1 : 1.12;
    assertThat(
            LongStream.range(0, 1000)
                .mapToObj(seed -> race(seed, eitherState, eitherState).conclusion()))
        .filteredOn(conclusion -> !conclusion.startsWith("Tie: "))
        .hasSizeLessThan(25);
  }

  @ParameterizedTest
  @CsvSource({"0.88, 5, 1", "0.88, 15, 0", "0.96, 5, 0", "1.5, 0, 0"})
  void aRegressionNeedsTheWholeIntervalBelowTheTolerance(
      double speed, double tolerance, long found) {
    assertThat(races(20, speed).map(standings -> standings.regressions(tolerance).count()))
        .containsOnly(found);
  }

  /** The logarithms of gray's ratios have s = ln 1.1, and Student's t for 99% of three is 9.925. */
  private static List<Ranking> threeRounds(@Nullable String baseline) {
    return List.of(
        new Ranking(
            PEG,
            List.of(
                score(solver("gray"), 90 / 1.1, 90, 99),
                score(solver("recursive"), 50 / 1.01, 50, 50.5),
                score(solver("stack"), 100, 100, 100),
                score(Contender.BLOCKS, 280, 280, 280),
                score(Contender.TEXTBOOK, 10)),
            baseline));
  }

  @Test
  void givesRatesAndRatiosAndNamesOnlyThoseThatTie() {
    assertThat(Table.of(threeRounds(null), true).replaceAll(" +", " ").lines())
        .containsExactly(
            " M moves/s error MB/s speed-up to the best solver",
            "peg, 25 disks, memory",
            " blocks 280.0 +-0.0 8960 28.0x",
            " stack 100.0 +-0.0 3200 10.0x 1.00",
            " gray 90.0 52.1 to 155.4 2880 8.2x 0.90 (0.52 to 1.55)",
            " recursive 50.0 +-2.9 1600 5.0x 0.50 (0.47 to 0.53)",
            " textbook 10.0 - 320 1.0x",
            " Tie: stack, gray. More --rounds would sharpen it.");
    assertThat(Table.of(threeRounds(null), false)).doesNotContain("Fastest", "Tie");
  }

  @Test
  void theSummaryHasRatiosToTheBaseline() {
    String summary = new String(Summary.of(threeRounds("recursive")), UTF_8);
    assertThat(
            summary
                .replaceAll("(\\d\\.\\d\\d)\\d+", "$1")
                .replaceAll("(?<=\"value\":)[\\d.]+", "V"))
        .startsWith(
            "[{\"name\":\"blocks: peg, 25 disks, memory\",\"unit\":\"M moves/s\",\"value\":V},")
        .contains("\"low\":1.88,\"high\":2.11}", "\"value\":V,\"ratio\":1.0}");
  }

  @Test
  void twoRoundsProveNothing() {
    List<Score> scores = List.of(score(solver("gray"), 9, 9), score(solver("stack"), 1, 1));
    assertThat(new Ranking(PEG, scores, null).conclusion()).startsWith("Tie");
  }
}
