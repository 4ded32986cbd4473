package hanoi.bench.report;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import hanoi.bench.Stretches;
import hanoi.bench.run.Contender;
import hanoi.bench.run.Measurements;
import java.io.IOException;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.util.Version;

/** What a race has found, as a table, a chart or JSON. */
public final class Report {

  private final List<Measurements> entrants;
  private final List<Ranking> standings = new ArrayList<>();
  private final boolean quick;

  /** Ratios are taken against the baseline or, if that is null, the best solver. */
  public Report(List<Measurements> entrants, @Nullable String baseline, boolean quick) {
    this.entrants = entrants;
    this.quick = quick;

    entrants.stream()
        .collect(
            groupingBy(Measurements::workload, LinkedHashMap::new, mapping(Score::of, toList())))
        .forEach((workload, scores) -> standings.add(new Ranking(workload, scores, baseline)));
  }

  /** The results as text, with the method and the machine underneath. */
  public String table() {
    String turns =
        entrants.stream()
            .collect(groupingBy(entrant -> entrant.contender().role(), TreeMap::new, toList()))
            .entrySet()
            .stream()
            .map(role -> share(role.getKey(), role.getValue()))
            .collect(joining("; "));
    return Table.of(standings, !quick)
        + """

        JMH %s, a fork per round. Rounds x turns: %s.
        A fork warms up until its compiler is quiet, for 12 s at most.
        A turn is whole towers for %s or, in writing more than %s disks, 2^%4$s moves of a tower.
        A round counts as the median of its turns. Ratios and speed-ups are taken within the turns that both took.
        Errors and ranges are 99%% confidence intervals, which need three rounds.
        Flags: %5$s
        %6$s
        """
            .formatted(
                Version.getPlainVersion(),
                turns,
                Measurements.TURN,
                Stretches.DISKS,
                String.join(" ", entrants.get(0).flags()),
                Machine.describe());
  }

  /** As in "solver 12 x 3 to 31". */
  private static String share(Contender.Role role, List<Measurements> entrants) {
    IntSummaryStatistics turns =
        entrants.stream()
            .flatMap(entrant -> entrant.rounds().stream())
            .mapToInt(List::size)
            .summaryStatistics();
    return "%s %s x %s%s"
        .formatted(
            role.name().toLowerCase(Locale.ROOT),
            entrants.get(0).rounds().size(),
            turns.getMin(),
            turns.getMin() < turns.getMax() ? " to " + turns.getMax() : "");
  }

  /** A sentence on each solver that is surely more than so many percent behind the baseline. */
  public List<String> regressions(double tolerance) {
    return standings.stream().flatMap(job -> job.regressions(tolerance)).toList();
  }

  /** Fails unless this JVM can draw a chart. */
  public static void requireChart() throws IOException {
    try {
      Chart.tryFont();
    } catch (RuntimeException | LinkageError | InternalError e) {
      throw new IOException(
          "a chart needs a JDK with its desktop libraries, fontconfig and a font: "
              + ExceptionUtils.getRootCauseMessage(e),
          e);
    }
  }

  /** The results as a PNG picture. */
  public byte[] chart() throws IOException {
    return Chart.png(standings, Machine.describe() + (quick ? " (quick run)" : ""));
  }

  /** JMH's own result file. */
  public byte[] json() {
    return JmhFile.of(entrants);
  }

  /** The file for dashboards. */
  public byte[] summary() {
    return Summary.of(standings);
  }
}
