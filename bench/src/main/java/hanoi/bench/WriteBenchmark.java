package hanoi.bench;

import hanoi.core.Puzzle;
import hanoi.formats.Format;
import hanoi.formats.Layout;
import hanoi.formats.Printer;
import java.io.IOException;
import java.io.OutputStream;
import java.util.zip.CRC32C;
import java.util.zip.CheckedOutputStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.infra.BenchmarkParams;

/** How fast a contender writes a tower. Each operation starts from nothing: no table, no blocks. */
public abstract class WriteBenchmark extends TowerBenchmark {
  @Param Sink sink;

  private String contender = "";
  private Sink.Stream stream;

  abstract Format format();

  abstract int disks();

  /** The textbook program and the engine share no code, so each is the other's check. */
  @Setup
  public void checkAndOpen(BenchmarkParams run) throws IOException {
    contender = contender(run);
    requireSame(
        checksum(contender), checksum(contender.equals(TEXTBOOK) ? BLOCKS : TEXTBOOK), contender);
    stream = sink.open();
  }

  @TearDown
  public void close() throws IOException {
    stream.close();
  }

  @Benchmark
  public void solver(EachSolver each, Rates rates) throws IOException {
    measure(rates);
  }

  @Benchmark
  public void textbook(Rates rates) throws IOException {
    measure(rates);
  }

  final void measure(Rates rates) throws IOException {
    write(contender, stream);
    rates.moves += (1L << disks()) - 1;
    rates.bytes += stream.rewind();
  }

  private long checksum(String writer) throws IOException {
    CRC32C checksum = new CRC32C();
    write(writer, new CheckedOutputStream(OutputStream.nullOutputStream(), checksum));
    return checksum.getValue();
  }

  private void write(String writer, OutputStream out) throws IOException {
    if (writer.equals(TEXTBOOK)) {
      Textbook.write(format(), disks(), out);
      return;
    }
    Layout layout = format().layout();
    Printer printer =
        writer.equals(BLOCKS)
            ? layout.printer(out::write)
            : layout.printer(out::write, solverNamed(writer));
    printer.print(Puzzle.tower(disks()));
    printer.flush();
  }
}
