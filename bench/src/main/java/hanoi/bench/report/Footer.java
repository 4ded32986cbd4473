package hanoi.bench.report;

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

  static String of(Measurements solver) {
    BenchmarkParams jmh = solver.benchmark();
    boolean compiler = solver.flags().contains(COMPILER_BLACKHOLES);
    return String.join(
        "\n",
        "A figure is whole towers over all the time that JMH measured for them, in a fork per round.",
        "Errors and ranges are 99% confidence intervals, which need three rounds.",
        "JMH %s. A solver warms up for %s x %s."
            .formatted(jmh.getJmhVersion(), jmh.getWarmup().getCount(), jmh.getWarmup().getTime()),
        "Blackholes: " + (compiler ? "compiler" : "full, which slow down generating"),
        "Flags: " + String.join(" ", solver.flags()),
        machine());
  }

  static String machine() {
    String jvm = SystemUtils.JAVA_VM_NAME + " " + SystemUtils.JAVA_VERSION;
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
