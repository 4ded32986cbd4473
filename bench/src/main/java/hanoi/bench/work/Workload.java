package hanoi.bench.work;

import hanoi.core.outside.WrongSolverException;
import hanoi.formats.Format;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.zip.CRC32C;
import java.util.zip.CheckedOutputStream;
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
  /** The benchmark that does a job, and the tallest tower that it is given. */
  enum Kind {
    GENERATE("GenerateBenchmark", 25),
    LINES("LinesBenchmark", 25),
    BOARD("BoardBenchmark", 16);

    private final String benchmark;
    private final int maxDisks;

    Kind(String benchmark, int maxDisks) {
      this.benchmark = benchmark;
      this.maxDisks = maxDisks;
    }

    static Kind of(@Nullable Format format) {
      return format == null ? GENERATE : format == Format.BOARD ? BOARD : LINES;
    }
  }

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
    return Kind.of(format).maxDisks;
  }

  /** These solvers, and whichever of the block path and the baseline can do this job. */
  List<Contender> contenders(List<Contender> solvers) {
    List<Contender> contenders = new ArrayList<>(solvers);
    if (Kind.of(format) == Kind.LINES) {
      contenders.add(Contender.BLOCKS);
    }
    if (format != null) {
      contenders.add(Contender.TEXTBOOK);
    }
    return contenders;
  }

  /** Does the job once, and sums up what came of it. */
  long checksum(Contender contender) throws IOException {
    if (format == null) {
      return GenerateBenchmark.checksum(contender.player().solver(), disks);
    }
    CRC32C checksum = new CRC32C();
    contender.write(
        format, disks, new CheckedOutputStream(OutputStream.nullOutputStream(), checksum));
    return checksum.getValue();
  }

  void requireChecksum(Contender contender, long expected) throws IOException {
    if (checksum(contender) != expected) {
      throw new WrongSolverException(
          contender.name(), "gives wrong output (" + this + "), so it is not timed");
    }
  }

  /** The JMH options that select one contender on this job. */
  ChainedOptionsBuilder select(Contender contender) {
    String method = contender.role().name().toLowerCase(Locale.ROOT);
    // JMH ignores the parameters that a benchmark does not have.
    return new OptionsBuilder()
        .include(Pattern.quote(Kind.of(format).benchmark + "." + method))
        .param("solver", contender.parameter())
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
