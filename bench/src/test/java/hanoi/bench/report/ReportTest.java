package hanoi.bench.report;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import hanoi.core.outside.NamedSolver;
import hanoi.formats.Format;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.DoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class TableTest {
  private static final Workload PEG = new Workload(Format.PEG, 25, Sink.MEMORY);
  private static final int ROUNDS = 18;

  private static Score score(Contender contender, double... millions) {
    Map<Integer, Double> rates = new TreeMap<>();
    for (double rate : millions) {
      rates.put(rates.size(), rate * 1e6);
    }
    return new Score(contender, rates, 32);
  }

  private static Score score(String solver, double... millions) {
    return score(Contender.of(NamedSolver.of(solver, "")), millions);
  }

  /** The machine's speed swings threefold between rounds, and each fork adds 4% of noise. */
  private static String conclusion(long seed, double lead) {
    Random random = new Random(seed);
    double[] drift = random.doubles(ROUNDS, 50, 150).toArray();
    DoubleFunction<double[]> forks =
        speed ->
            DoubleStream.of(drift)
                .map(machine -> speed * machine * (1 + 0.04 * random.nextGaussian()))
                .toArray();
    return new Standings(
            PEG, List.of(score("stack", forks.apply(1)), score("gray", forks.apply(lead))))
        .conclusion();
  }

  @Test
  void equalSolversTieUnderHeavyDrift() {
    // At 99%, about ten in a thousand do not.
    assertThat(LongStream.range(0, 1000).mapToObj(seed -> conclusion(seed, 1)))
        .filteredOn(conclusion -> !conclusion.startsWith("Tie: "))
        .hasSizeLessThan(20);
  }

  @Test
  void aTenthsLeadIsFoundUnderTheSameDrift() {
    assertThat(LongStream.range(0, 100).mapToObj(seed -> conclusion(seed, 1.1)))
        .allMatch(conclusion -> conclusion.startsWith("Fastest solver: gray, "));
  }

  /** The logarithms of gray's ratios have s = ln 1.1, and Student's t for 99% of three is 9.925. */
  @Test
  void givesRatesAndRatiosAndNamesOnlyThoseThatTie() {
    List<Standings> standings =
        List.of(
            new Standings(
                PEG,
                List.of(
                    score(Contender.TEXTBOOK, 10),
                    score("gray", 90 / 1.1, 90, 99),
                    score("recursive", 50, 50, 50),
                    score("stack", 100, 100, 100),
                    score(Contender.BLOCKS, 280, 280, 280))));
    assertThat(Table.of(standings, true).replaceAll(" +", " ").lines())
        .containsExactly(
            " M moves/s error MB/s speed-up to the best solver",
            "peg, 25 disks, memory",
            " blocks 280.0 +-0.0 8960 28.0x",
            " stack 100.0 +-0.0 3200 10.0x 1.00",
            " gray 90.0 +-51.6 2880 9.0x 0.90 (0.52 to 1.55)",
            " recursive 50.0 +-0.0 1600 5.0x 0.50 (0.50 to 0.50)",
            " textbook 10.0 - 320 1.0x",
            " Tie: stack, gray. More --rounds would sharpen it.");
    assertThat(Table.of(standings, false)).doesNotContain("Fastest", "Tie");
  }

  @Test
  void twoRoundsProveNothing() {
    assertThat(new Standings(PEG, List.of(score("gray", 9, 9), score("stack", 1, 1))).conclusion())
        .startsWith("Tie");
  }

  @Test
  void theOrderChangesAndTheBaselineRests() {
    List<Entrant> field =
        PEG.contenders(NamedSolver.builtIn().stream().map(Contender::of).toList()).stream()
            .map(contender -> new Entrant(PEG, contender, 0))
            .toList();
    assertThat(
            IntStream.range(0, 3)
                .mapToObj(
                    round ->
                        Shootout.turns(field, round).stream()
                            .map(entrant -> entrant.contender().name())
                            .collect(joining(" "))))
        .containsExactly(
            "recursive stack gray blocks textbook",
            "blocks gray recursive stack",
            "stack gray recursive blocks");
  }
}
