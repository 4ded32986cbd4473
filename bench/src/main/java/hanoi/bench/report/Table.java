package hanoi.bench.report;

import hanoi.bench.run.Contender;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.apache.commons.lang3.StringUtils;

/** Ranking as text: a group of rows per workload. */
final class Table {

  private static final String ROW = "  %s %10s %14s %7s %9s  %s";

  /** An interval whose upper arm is longer than its lower by more than this is shown as a range. */
  private static final double LOPSIDED = 1.2;

  private Table() {}

  static String of(List<Ranking> all, boolean nameWinners) {
    int width =
        all.stream()
            .flatMap(standings -> standings.scores().stream())
            .mapToInt(score -> score.name().length())
            .max()
            .orElse(0);
    String reference = "to " + all.get(0).reference();
    List<String> lines = new ArrayList<>();
    lines.add(
        ROW.formatted(" ".repeat(width), "M moves/s", "error", "MB/s", "speed-up", reference));
    for (Ranking standings : all) {
      lines.add(standings.workload().toString());
      standings.scores().forEach(score -> lines.add(row(score, standings, width)));
      if (nameWinners) {
        lines.add("  " + standings.conclusion());
      }
    }
    if (!nameWinners) {
      lines.add("A quick run is too short to rank the solvers.");
    }
    return String.join("\n", lines) + "\n";
  }

  private static String row(Score score, Ranking standings, int width) {
    Estimate rate = score.rate();
    double speedUp =
        standings
            .scoreOf(Contender.TEXTBOOK.name())
            .map(textbook -> score.ratioTo(textbook).value())
            .orElse(Double.NaN);
    return ROW.formatted(
            StringUtils.rightPad(score.name(), width),
            figure("%.1f", rate.value()),
            error(rate),
            figure("%.0f", rate.value() * score.bytesPerMove()),
            figure("%.1fx", speedUp),
            score.is(Contender.Role.SOLVER) ? ratio(standings.ratio(score)) : "")
        .stripTrailing();
  }

  private static String error(Estimate rate) {
    return rate.high() - rate.value() > LOPSIDED * (rate.value() - rate.low())
        ? range("%.1f", rate)
        : figure("+-%.1f", (rate.high() - rate.low()) / 2);
  }

  private static String ratio(Estimate ratio) {
    return figure("%.2f", ratio.value())
        + (ratio.hasInterval() ? " (" + range("%.2f", ratio) + ")" : "");
  }

  private static String range(String format, Estimate estimate) {
    return figure(format, estimate.low()) + " to " + figure(format, estimate.high());
  }

  private static String figure(String format, double value) {
    return Double.isNaN(value) ? "-" : String.format(Locale.ROOT, format, value);
  }
}
