package hanoi.bench.report;

import hanoi.bench.Score.Estimate;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.apache.commons.lang3.StringUtils;

/** Standings as text: a group of rows per workload. */
final class Table {
  private static final String ROW = "  %s %10s %8s %7s %9s  %s";

  private Table() {}

  static String of(List<Standings> all, boolean nameWinners) {
    int width =
        all.stream()
            .flatMap(standings -> standings.scores().stream())
            .mapToInt(score -> score.contender().name().length())
            .max()
            .orElse(0);
    List<String> lines = new ArrayList<>();
    lines.add(
        ROW.formatted(
            " ".repeat(width), "M moves/s", "error", "MB/s", "speed-up", "to the best solver"));
    for (Standings standings : all) {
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

  private static String row(Score score, Standings standings, int width) {
    Estimate rate = score.rate();
    double speedUp =
        standings.in(Contender.Role.TEXTBOOK).stream()
            .mapToDouble(baseline -> rate.value() / baseline.rate().value())
            .findAny()
            .orElse(Double.NaN);
    return ROW.formatted(
            StringUtils.rightPad(score.contender().name(), width),
            figure("%.1f", rate.value() / 1e6),
            figure("+-%.1f", rate.error() / 1e6),
            figure("%.0f", rate.value() * score.bytesPerMove() / 1e6),
            figure("%.1fx", speedUp),
            standings.solvers().contains(score) ? ratio(score, standings.best()) : "")
        .stripTrailing();
  }

  private static String ratio(Score score, Score best) {
    Estimate ratio = score.ratioTo(best);
    return figure("%.2f", ratio.value())
        + (score.equals(best) || Double.isNaN(ratio.low())
            ? ""
            : figure(" (%.2f", ratio.low()) + figure(" to %.2f)", ratio.high()));
  }

  private static String figure(String format, double value) {
    return Double.isNaN(value) ? "-" : String.format(Locale.ROOT, format, value);
  }
}
