package hanoi.cli.compare;

import hanoi.cli.compare.Comparison.Outcome;
import hanoi.cli.io.ExitCode;
import hanoi.cli.io.Streams;
import hanoi.core.plugin.NamedSolver;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/**
 * Runs the comparisons of {@code compare} and prints their rows. The last line is the conclusion.
 */
public final class ComparisonReport {

  /** Enough of a checksum to hold two runs against each other by eye. */
  private static final int SHORT_CHECKSUM = 16;

  private static final int ROW_LABEL_WIDTH = "plate-sample, 20 disks".length();

  private final List<NamedSolver> solvers;
  private final Streams streams;

  /** The names of the solvers that break the contract. */
  private final List<String> faulty;

  /** The last lines if any outputs have differed, and else empty. */
  private List<String> firstDifference = List.of();

  /** The last line if nothing is wrong. */
  private String allIdentical = "all outputs are identical";

  /** Holds the solvers to their contract, once for all comparisons. */
  public ComparisonReport(List<NamedSolver> solvers, Streams streams) {
    this.solvers = solvers;
    this.streams = streams;
    ContractCheck contract = new ContractCheck(streams);
    faulty = solvers.stream().filter(contract::isBrokenBy).map(NamedSolver::name).toList();
  }

  /** Runs the only comparison, with a row for each solver: its checksum or its first wrong move. */
  public void printEachOutput(Comparison comparison) {
    int longestName = solvers.stream().mapToInt(solver -> solver.name().length()).max().orElse(0);
    int width = Math.max(longestName, Comparison.BLOCKS.length()) + 2;
    Outcome outcome =
        comparison.run(
            solvers,
            streams,
            (name, written) -> print(StringUtils.rightPad(name, width) + written.text()));
    allIdentical = "all " + outcome.byName().size() + " outputs are identical";
    if (!outcome.isIdentical()) {
      firstDifference = List.of(outcome.difference());
    }
  }

  /** Runs one of several comparisons, with one row for it. */
  public void printRow(Comparison comparison) {
    Outcome outcome = comparison.run(solvers, streams, (name, written) -> {});
    print(row(comparison, outcome));
    if (firstDifference.isEmpty() && !outcome.isIdentical()) {
      firstDifference = explain(comparison, outcome);
    }
  }

  /** Prints the conclusion, and gives the exit code. */
  public ExitCode conclude() {
    if (!firstDifference.isEmpty()) {
      firstDifference.forEach(this::print);
      return ExitCode.NEGATIVE;
    }
    if (!faulty.isEmpty()) {
      print("right here, but not on every call: " + String.join(", ", faulty));
      return ExitCode.NEGATIVE;
    }
    print(allIdentical);
    return ExitCode.DONE;
  }

  private static String row(Comparison comparison, Outcome outcome) {
    String result =
        outcome.isIdentical()
            ? "identical  " + StringUtils.left(outcome.reference().text(), SHORT_CHECKSUM)
            : "differs    " + String.join(", ", outcome.differing());
    return StringUtils.rightPad(comparison.toString(), ROW_LABEL_WIDTH) + "  " + result;
  }

  /** The lines that say what went wrong in a comparison: each wrong move, and who differs. */
  private static List<String> explain(Comparison comparison, Outcome outcome) {
    List<String> lines = new ArrayList<>();
    for (Written written : outcome.byName().values()) {
      if (written instanceof Written.Fault fault) {
        lines.add(fault.text());
      }
    }
    lines.add("first difference: " + comparison + ": " + outcome.difference());
    return lines;
  }

  private void print(String line) {
    streams.print(line + "\n");
  }
}
