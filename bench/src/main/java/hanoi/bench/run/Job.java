package hanoi.bench.run;

import hanoi.bench.Sink;
import hanoi.bench.Stretches;
import hanoi.core.MoveSink;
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
public record Job(@Nullable Format format, int disks, Sink sink) {
  /** The system property that tells a fork the right checksum, which would take it long to find. */
  public static final String CHECKSUM = "hanoi.checksum";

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
  public Job {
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

  /** These solvers, and whichever of the block path and the textbook can do this job. */
  public List<Contender> contenders(List<Contender> solvers) {
    List<Contender> contenders = new ArrayList<>(solvers);
    if (Kind.of(format) == Kind.LINES) {
      contenders.add(Contender.BLOCKS);
    }
    if (format != null) {
      contenders.add(Contender.TEXTBOOK);
    }
    return contenders;
  }

  /** The number of moves in the tower. */
  public long moves() {
    return (1L << disks) - 1;
  }

  /** In how many turns a tower is done. */
  public int stretches() {
    return format == null ? 1 : Stretches.perTower(disks);
  }

  /** Does the job once, and sums up what came of it. */
  public long checksum(Contender contender) throws IOException {
    if (format == null) {
      long[] sum = {0};
      MoveSink adder = (disk, from, to) -> sum[0] = 31 * sum[0] + (disk << 4 | from << 2 | to);
      contender.player().solver().solve(disks, 1, 2, 3, adder);
      return sum[0];
    }
    CRC32C checksum = new CRC32C();
    contender.write(
        format, disks, new CheckedOutputStream(OutputStream.nullOutputStream(), checksum));
    return checksum.getValue();
  }

  /** The textbook program and the engine share no code, so each is the other's check. */
  public void check(Contender contender) throws IOException {
    Contender witness =
        contender.equals(Contender.TEXTBOOK) ? Contender.BLOCKS : Contender.TEXTBOOK;
    Long known = Long.getLong(CHECKSUM);
    check(contender, known == null ? checksum(witness) : known);
  }

  /** Throws a {@link WrongSolverException} unless the contender's output has this checksum. */
  public void check(Contender contender, long expected) throws IOException {
    if (checksum(contender.watched()) != expected) {
      throw new WrongSolverException(
          contender.name(), "gives wrong output (" + this + "), so it gets no score");
    }
  }

  /** The JMH options that select one contender on this job. */
  public ChainedOptionsBuilder select(Contender contender) {
    String method = contender.role().name().toLowerCase(Locale.ROOT);
    // JMH ignores the parameters that a benchmark does not have.
    return new OptionsBuilder()
        .include(Pattern.quote(Kind.of(format).benchmark + "." + method))
        .param("solver", contender.parameter())
        .param("format", format == null ? "" : format.name())
        .param("disks", Integer.toString(disks))
        .param("sink", sink.name());
  }

  /** The job without its height. */
  public String task() {
    return format == null ? "no output" : format + ", " + sink;
  }

  @Override
  public String toString() {
    return format == null
        ? "no output, " + disks + " disks"
        : format + ", " + disks + " disks, " + sink;
  }
}
