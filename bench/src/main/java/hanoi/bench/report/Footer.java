package hanoi.bench.report;

import hanoi.bench.run.Contender;
import hanoi.bench.run.Measurements;
import hanoi.formats.words.Plural;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.SystemUtils;
import org.openjdk.jmh.infra.BenchmarkParams;

/** The section of the report that says how a race was measured, and on what. */
final class Footer {
  static final String TOO_BUSY = "The machine was too busy for the absolute figures to mean much.";

  /** The flag that JMH gives its forks if its own JVM has the compiler's blackholes. */
  private static final String COMPILER_BLACKHOLES = "-DcompilerBlackholesEnabled=true";

  private Footer() {}

  static void add(Results results, Markdown text) {
    Ranking first = results.rankings().get(0);
    List<Measurements> solvers = first.solvers().stream().map(first::measurements).toList();
    text.heading("How it was measured");
    text.paragraph(
        """
        A figure is whole towers over all the time that JMH %s measured for them, in a fork per round.
        Errors and ranges are 99%% confidence intervals, which need three rounds.
        A figure for several heights is their geometric mean. %s
        """
            .formatted(solvers.get(0).benchmark().getJmhVersion(), yardsticks(results)));

    List<String> lines =
        new ArrayList<>(List.of("Machine: " + machine(), "Load: " + load(results)));
    solvers.stream().map(Footer::jvmLines).distinct().forEach(lines::addAll);
    text.literal(lines);

    if (results.wasTooBusy()) {
      text.paragraph(
          "**" + TOO_BUSY + "** The ratios suffer less, since the contenders take turns.");
    }
  }

  /** Explains the block path and the textbook program, if they took part. */
  private static String yardsticks(Results results) {
    List<Contender> all =
        results.rankings().stream().flatMap(ranking -> ranking.contenders().stream()).toList();
    String sentences = "";
    if (all.stream().anyMatch(Contender.BlockPath.class::isInstance)) {
      sentences += "`blocks` is the default printer, which reuses text and plays no moves. ";
    }
    if (all.stream().anyMatch(Contender.TextbookProgram.class::isInstance)) {
      sentences += "`textbook` is plain recursion into a BufferedWriter.";
    }
    return sentences;
  }

  private static String load(Results results) {
    String words = "other programs kept %s of %s busy, as seen between the rounds";
    return results
        .load()
        .map(
            load ->
                words.formatted(
                    Figures.number(load.busy(), 1), Plural.of(load.processors(), "processor")))
        .orElse("unknown");
  }

  private static List<String> jvmLines(Measurements solver) {
    return List.of(
        "JVM: " + jvm(solver),
        "  Blackholes: " + blackholes(solver),
        "  Flags: " + String.join(" ", solver.flags()));
  }

  private static String blackholes(Measurements solver) {
    if (!solver.flags().contains(COMPILER_BLACKHOLES)) {
      return "full, which slow down generating";
    }
    return solver.contender().jvm().isThis()
        ? "compiler"
        : "unknown; JMH asked for the compiler's, but did not test that this JVM has them";
  }

  /** The name and version of the JVM that a contender ran on. */
  static String jvm(Measurements contender) {
    BenchmarkParams jmh = contender.benchmark();
    return contender.contender().jvm().label(jmh.getVmName() + " " + jmh.getJdkVersion());
  }

  /** The system and the processors. */
  static String machine() {
    String cores = Runtime.getRuntime().availableProcessors() + " x " + processor();
    return SystemUtils.OS_NAME + " " + SystemUtils.OS_ARCH + ", " + cores;
  }

  private static String processor() {
    try {
      String info = Files.readString(Path.of("/proc/cpuinfo"));
      return Objects.toString(StringUtils.substringBetween(info, "model name\t: ", "\n"), "CPU");
    } catch (IOException notLinux) {
      return Objects.toString(System.getenv("PROCESSOR_IDENTIFIER"), "CPU");
    }
  }
}
