package hanoi.bench.report;

import hanoi.bench.run.Contender;
import hanoi.bench.run.Measurements;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/** Rankings as text: a group of rows per job, and a footer. */
public final class Table {

  private static final String ROW = "  %s %7s %10s %10s %7s %15s  %s";

  private Table() {}

  public static String of(List<Ranking> rankings) {
    int width =
        rankings.stream()
            .flatMap(ranking -> ranking.contenders().stream())
            .mapToInt(contender -> contender.name().length())
            .max()
            .orElse(0);
    List<String> lines = new ArrayList<>();
    lines.add(
        ROW.formatted(
            " ".repeat(width),
            "rounds",
            "M moves/s",
            "its error",
            "MB/s",
            "times textbook",
            "ratio to " + rankings.get(0).reference()));
    for (Ranking ranking : rankings) {
      lines.add(ranking.job().toString());
      ranking.contenders().forEach(contender -> lines.add(row(contender, ranking, width)));
      lines.add("  " + ranking.conclusion());
    }
    return String.join("\n", lines) + "\n\n" + Footer.of(rankings.get(0)) + "\n";
  }

  private static String row(Measurements each, Ranking ranking, int width) {
    Estimate speed = ranking.speed(each);
    double megabytes = each.total().bytes() / each.total().seconds() / 1e6;
    Optional<Estimate> textbook = ranking.textbook().map(ranking::speed);
    return ROW.formatted(
            StringUtils.rightPad(each.name(), width),
            each.rounds().size(),
            figure("%.1f", speed.value()),
            figure("+-%.1f", speed.error()),
            megabytes > 0 ? figure("%.0f", megabytes) : "-",
            textbook.map(other -> figure("%.1f", speed.value() / other.value())).orElse("-"),
            each.contender() instanceof Contender.Solver ? ratio(ranking.ratio(each)) : "")
        .stripTrailing();
  }

  static String ratio(Estimate ratio) {
    String format = ratio.hasInterval() ? "%.2f (%.2f to %.2f)" : "%.2f";
    return String.format(Locale.ROOT, format, ratio.value(), ratio.low(), ratio.high());
  }

  private static String figure(String format, double value) {
    return Double.isNaN(value) ? "-" : String.format(Locale.ROOT, format, value);
  }
}
