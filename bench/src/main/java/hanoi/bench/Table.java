package hanoi.bench;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** Scores as text: a group of rows per workload, fastest first. */
final class Table {
  private static final String ROW = "  %-10s %10s %9s %8s %9s  %s";
  private static final int BAR_WIDTH = 28;

  private Table() {}

  static String of(List<Score> scores, boolean nameWinners) {
    List<String> lines = new ArrayList<>();
    lines.add(ROW.formatted("", "M moves/s", "error", "MB/s", "speed-up", "").stripTrailing());
    Score.byWorkload(scores)
        .forEach(
            (workload, group) -> {
              List<Score> ranked =
                  group.stream()
                      .sorted(Comparator.comparingDouble(Score::moves).reversed())
                      .toList();
              lines.add(workload.toString());
              ranked.forEach(score -> lines.add(row(score, ranked)));
              if (nameWinners && ranked.size() > 1) {
                conclusions(ranked).forEach(conclusion -> lines.add("  " + conclusion));
              }
            });
    if (!nameWinners) {
      lines.add("A quick run is too short to rank the contenders: take its error bars to overlap.");
    }
    return String.join("\n", lines) + "\n";
  }

  private static String row(Score score, List<Score> ranked) {
    String speedUp =
        ranked.stream()
            .filter(other -> other.contender().equals(TowerBenchmark.TEXTBOOK))
            .findAny()
            .map(baseline -> figure("%.1fx", score.moves() / baseline.moves()))
            .orElse("-");
    int bar = (int) Math.max(1, Math.round(BAR_WIDTH * score.moves() / ranked.get(0).moves()));
    return ROW.formatted(
        score.contender(),
        figure("%.1f", score.moves() / 1e6),
        figure("+-%.1f", score.error() / 1e6),
        figure("%.0f", score.bytes() / 1e6),
        speedUp,
        "#".repeat(bar));
  }

  private static List<String> conclusions(List<Score> ranked) {
    List<String> overlapping = new ArrayList<>();
    for (int i = 0; i < ranked.size(); i++) {
      for (Score slower : ranked.subList(i + 1, ranked.size())) {
        if (ranked.get(i).overlaps(slower)) {
          overlapping.add(ranked.get(i).contender() + " and " + slower.contender());
        }
      }
    }
    Score best = ranked.get(0);
    String winner =
        ranked.stream().skip(1).anyMatch(best::overlaps)
            ? "No clear winner."
            : "Fastest: " + best.contender() + ".";
    return overlapping.isEmpty()
        ? List.of(winner)
        : List.of(winner, "Error bars overlap: " + String.join("; ", overlapping) + ".");
  }

  private static String figure(String format, double value) {
    return Double.isNaN(value) ? "-" : String.format(Locale.ROOT, format, value);
  }
}
