package hanoi.bench.report;

import hanoi.bench.Sink;
import hanoi.bench.run.Contender;
import hanoi.bench.run.Task;
import java.util.Comparator;
import java.util.List;

/**
 * One task at every height that was measured, which makes a section of the report and a panel of
 * the chart.
 *
 * @param heights from the lowest to the tallest, all with the same contenders
 */
record Sweep(Task task, List<Ranking> heights) {

  /** The task in words, as in "Writing peg into memory". */
  String title() {
    if (task instanceof Task.Writing writing) {
      String sink = writing.sink() == Sink.FILE ? "a file" : "memory";
      return "Writing " + writing.format() + " into " + sink;
    }
    return "Generating the moves, with no output";
  }

  /** The start of a sentence about all its heights. */
  String extent() {
    return heights.size() == 1 ? "At " + Figures.heights(heights) : "Over all heights";
  }

  List<Contender> contenders() {
    return heights.get(0).contenders();
  }

  List<Contender> solvers() {
    return heights.get(0).solvers();
  }

  /** The solvers by their geometric mean speed, the fastest first. */
  List<Contender> rankedSolvers() {
    Contender any = solvers().get(0);
    return solvers().stream()
        .sorted(Comparator.comparing(solver -> -ratio(solver, any).value()))
        .toList();
  }

  /** The geometric mean, over all heights, of one contender's speed over another's. */
  Estimate ratio(Contender contender, Contender reference) {
    return Estimate.geometricMean(
        heights.stream().map(height -> height.ratio(contender, reference)).toList());
  }
}
