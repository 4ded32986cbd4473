package hanoi.bench.race;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.SystemUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.commons.lang3.time.DurationFormatUtils;
import org.apache.commons.lang3.time.StopWatch;
import org.openjdk.jmh.results.format.ResultFormatFactory;
import org.openjdk.jmh.results.format.ResultFormatType;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.util.Version;

/**
 * Every contender on every workload, in rounds of one short JMH fork each, so that the machine's
 * drift meets them all alike. It gives the results as a table, a chart or JSON.
 */
public final class Shootout {
  private static final TimeValue TIME = TimeValue.milliseconds(200);
  private static final TimeValue QUICK_TIME = TimeValue.milliseconds(100);

  /** The baseline is slow, and far behind: it runs in every so many rounds. */
  private static final int BASELINE_EVERY = 8;

  private final Map<Workload, List<Entrant>> entrants = new LinkedHashMap<>();
  private final boolean quick;
  private int rounds;

  /**
   * Checks each outside solver on each workload, before anything is timed.
   *
   * @throws WrongSolverException if one fails
   */
  public Shootout(List<Workload> workloads, List<Contender> solvers, boolean quick)
      throws IOException {
    this.quick = quick;
    for (Workload workload : workloads) {
      long checksum = workload.checksum(Contender.TEXTBOOK);
      for (Contender solver : solvers) {
        if (solver.isOutsider()) {
          workload.requireChecksum(solver.watched(), checksum);
        }
      }
      entrants.put(
          workload,
          workload.contenders(solvers).stream()
              .map(contender -> new Entrant(workload, contender, checksum))
              .toList());
    }
  }

  /** Runs so many rounds, telling {@code progress} as each one begins. */
  public void run(int total, Consumer<String> progress) throws IOException {
    StopWatch watch = StopWatch.createStarted();
    for (; rounds < total; rounds++) {
      String left =
          rounds == 0
              ? ""
              : DurationFormatUtils.formatDuration(
                  watch.getDuration().toMillis() / rounds * (total - rounds),
                  "' (about 'm:ss' left)'");
      progress.accept("[" + (rounds + 1) + "/" + total + "] round" + left);
      for (List<Entrant> field : entrants.values()) {
        for (Entrant entrant : turns(field, rounds)) {
          entrant.runFork(rounds, quick ? QUICK_TIME : TIME);
        }
      }
    }
  }

  /** The solvers stay together, and take turns at going first. */
  static List<Entrant> turns(List<Entrant> field, int round) {
    List<Entrant> order = new ArrayList<>(field);
    long solvers =
        field.stream()
            .filter(entrant -> entrant.contender().role() == Contender.Role.SOLVER)
            .count();
    Collections.rotate(order.subList(0, (int) solvers), round);
    if (round % BASELINE_EVERY != 0) {
      order.removeIf(entrant -> entrant.contender().role() == Contender.Role.TEXTBOOK);
    }
    // The others change sides.
    Collections.rotate(order, round % 2 * (order.size() - (int) solvers));
    return order;
  }

  private List<Standings> standings() {
    return entrants.entrySet().stream()
        .map(
            job ->
                new Standings(job.getKey(), job.getValue().stream().map(Entrant::score).toList()))
        .toList();
  }

  /** The results as text, with the method and the machine underneath. */
  public String table() {
    return Table.of(standings(), !quick)
        + "\nJMH %s: %s round(s) of one fork each, measured for %s after %s of warm-up.\n"
            .formatted(
                Version.getPlainVersion(), rounds, quick ? QUICK_TIME : TIME, Entrant.WARM_UP)
        + "Ratios are taken within a round. Errors and ranges are 99% confidence intervals.\n"
        + machine()
        + "\n";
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
    return Chart.png(standings(), machine() + (quick ? " (quick run)" : ""));
  }

  /** JMH's own result file. */
  public byte[] json() {
    ByteArrayOutputStream json = new ByteArrayOutputStream();
    try (PrintStream out = new PrintStream(json, false, UTF_8)) {
      ResultFormatFactory.getInstance(ResultFormatType.JSON, out)
          .writeOut(entrants.values().stream().flatMap(List::stream).map(Entrant::merged).toList());
    }
    return json.toByteArray();
  }

  private static String machine() {
    return "%s %s, %s %s, %s x %s"
        .formatted(
            SystemUtils.JAVA_VM_NAME,
            SystemUtils.JAVA_VERSION,
            SystemUtils.OS_NAME,
            SystemUtils.OS_ARCH,
            Runtime.getRuntime().availableProcessors(),
            processor());
  }

  private static String processor() {
    String unnamed = Objects.toString(System.getenv("PROCESSOR_IDENTIFIER"), "CPU");
    try (Stream<String> lines = Files.lines(Path.of("/proc/cpuinfo"))) {
      return lines
          .filter(line -> line.startsWith("model name"))
          .map(line -> StringUtils.substringAfter(line, ':').strip())
          .findFirst()
          .orElse(unnamed);
    } catch (IOException notLinux) {
      return unnamed;
    }
  }
}
