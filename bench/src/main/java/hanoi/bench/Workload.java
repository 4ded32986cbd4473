package hanoi.bench;

import hanoi.core.Solvers;
import hanoi.formats.Format;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import org.apache.commons.lang3.Validate;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;

/**
 * One job on which the contenders are compared.
 *
 * @param format what is written, or null to generate moves and write nothing
 * @param disks the height of the tower
 * @param sink where the bytes go, if there are any
 */
public record Workload(@Nullable Format format, int disks, Sink sink) {
  /** Refuses a job that no benchmark does, or that would take too long. */
  public Workload {
    Validate.isTrue(
        format == null || format.hasJudge(),
        "only the judges' formats are measured, and %s is none",
        format);
    Validate.isTrue(
        disks >= 1 && disks <= maxDisks(format),
        "%s is measured with 1 to %s disks",
        Objects.toString(format, "generating"),
        maxDisks(format));
    // With nothing written the sink is moot, so such jobs are all the same job.
    sink = format == null ? Sink.MEMORY : sink;
  }

  /** The tallest tower that is measured in a format. */
  public static int maxDisks(@Nullable Format format) {
    return format == Format.BOARD ? 16 : 25;
  }

  /** These solvers, and whichever of the block path and the baseline can do this job. */
  List<String> contenders(List<Solvers> solvers) {
    List<String> contenders = new ArrayList<>(solvers.stream().map(Solvers::toString).toList());
    if (format != null && format != Format.BOARD) {
      contenders.add(TowerBenchmark.BLOCKS);
    }
    if (format != null) {
      contenders.add(TowerBenchmark.TEXTBOOK);
    }
    return contenders;
  }

  /** The JMH options that select one contender on this job. */
  ChainedOptionsBuilder select(String contender) {
    Class<?> benchmark =
        format == null
            ? GenerateBenchmark.class
            : format == Format.BOARD ? BoardBenchmark.class : LinesBenchmark.class;
    boolean isSolver = !List.of(TowerBenchmark.BLOCKS, TowerBenchmark.TEXTBOOK).contains(contender);
    // JMH ignores the parameters that a benchmark does not have.
    return new OptionsBuilder()
        .include(Pattern.quote(benchmark.getName() + "." + (isSolver ? "solver" : contender)))
        .param("solver", contender.toUpperCase(Locale.ROOT))
        .param("format", format == null ? "" : format.name())
        .param("disks", Integer.toString(disks))
        .param("sink", sink.name());
  }

  @Override
  public String toString() {
    return format == null
        ? "no output, " + disks + " disks"
        : format + ", " + disks + " disks, " + sink;
  }
}
