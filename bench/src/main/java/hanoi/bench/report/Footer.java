package hanoi.bench.report;

import static java.util.stream.Collectors.joining;

import hanoi.bench.run.Measurements;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.SystemUtils;
import org.openjdk.jmh.infra.BenchmarkParams;

/** How a race was measured, and on what. */
final class Footer {

  /** JMH gives a fork this flag if it finds that the JVM has such blackholes. */
  private static final String COMPILER_BLACKHOLES = "-DcompilerBlackholesEnabled=true";

  private Footer() {}

  static String of(Ranking ranking) {
    BenchmarkParams jmh = ranking.solvers().get(0).benchmark();
    return String.join(
        "\n",
        "A figure is whole towers over all the time that JMH measured for them, in a fork per round.",
        "Errors and ranges are 99% confidence intervals, which need three rounds.",
        "JMH %s. A solver warms up for %s x %s."
            .formatted(jmh.getJmhVersion(), jmh.getWarmup().getCount(), jmh.getWarmup().getTime()),
        ranking.solvers().stream().map(Footer::jvm).distinct().sorted().collect(joining("\n")));
  }

  private static String jvm(Measurements solver) {
    boolean compiler = solver.flags().contains(COMPILER_BLACKHOLES);
    return String.join(
        "\n  ",
        machine(solver),
        "Blackholes: " + (compiler ? "compiler" : "full, which slow down generating"),
        "Flags: " + String.join(" ", solver.flags()));
  }

  /** The JVM that a contender ran on, and the machine. */
  static String machine(Measurements contender) {
    BenchmarkParams jmh = contender.benchmark();
    String jvm = contender.contender().jvm().label(jmh.getVmName() + " " + jmh.getJdkVersion());
    String cores = Runtime.getRuntime().availableProcessors() + " x " + processor();
    return String.join(", ", jvm, SystemUtils.OS_NAME + " " + SystemUtils.OS_ARCH, cores);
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
