package hanoi.bench.report;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.SystemUtils;

/** What a race ran on. */
final class Machine {

  private Machine() {}

  static String describe() {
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
