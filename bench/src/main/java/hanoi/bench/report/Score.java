package hanoi.bench.report;

import hanoi.bench.run.Contender;
import hanoi.bench.run.Measurements;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.openjdk.jmh.util.ListStatistics;

/**
 * One contender's results on one job. A round counts as the median of its turns, and the rounds are
 * the samples: the turns of one fork share its compiled code, so they are not independent.
 *
 * @param rates millions of moves per second, by round and turn
 * @param bytesPerMove NaN if nothing is written
 */
record Score(Contender contender, List<List<Double>> rates, double bytesPerMove) {

  static Score of(Measurements entrant) {
    double millions = entrant.workload().moves() / 1e6;
    List<List<Double>> rates =
        entrant.rounds().stream()
            .map(turns -> turns.stream().map(towers -> towers * millions).toList())
            .toList();
    return new Score(entrant.contender(), rates, entrant.bytesPerMove());
  }

  String name() {
    return contender.name();
  }

  boolean is(Contender.Role role) {
    return contender.role() == role;
  }

  Estimate rate() {
    return Estimate.of(rates.stream().mapToDouble(turns -> median(turns.size(), turns::get)));
  }

  /** Taken within each turn, where both met the same machine, of those that both took. */
  Estimate ratioTo(Score other) {
    return Estimate.of(
        IntStream.range(0, Math.min(rates.size(), other.rates.size()))
            .mapToDouble(round -> medianRatio(rates.get(round), other.rates.get(round))));
  }

  private static double medianRatio(List<Double> ours, List<Double> theirs) {
    return median(Math.min(ours.size(), theirs.size()), turn -> ours.get(turn) / theirs.get(turn));
  }

  private static double median(int turns, IntToDoubleFunction figure) {
    return new ListStatistics(IntStream.range(0, turns).mapToDouble(figure).toArray())
        .getPercentile(50);
  }
}
