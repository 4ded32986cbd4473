package hanoi.bench;

import static hanoi.bench.JvmFlags.ALLOW_UNSAFE;
import static hanoi.bench.JvmFlags.HEAP_LIMIT;
import static hanoi.bench.JvmFlags.PRE_TOUCH;

import hanoi.bench.Counters.Moves;
import hanoi.bench.Counters.Written;
import hanoi.core.Puzzle;
import hanoi.formats.Format;
import hanoi.formats.Layout;
import hanoi.formats.Printer;
import java.io.IOException;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/**
 * How fast the formats with a line per move are written. One operation is one tower. Every printer
 * is made once per fork, or a small tower would measure only the making of its tables.
 */
@State(Scope.Benchmark)
@Fork(
    value = 2,
    jvmArgsPrepend = {HEAP_LIMIT, PRE_TOUCH, ALLOW_UNSAFE})
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 4, time = 1)
public class LinesBenchmark {

  @Param({"PEG", "PLATE", "PLATE_SAMPLE", "CSES"})
  Format format;

  @Param({"20", "25"})
  int disks;

  @Param Sink sink;

  private Sink.Stream out;
  private Layout layout;
  private Printer blocks;
  private Textbook textbook;

  /** The printer for which a solver plays every move. */
  @State(Scope.Benchmark)
  public static class SolverPrinter {
    private Printer printer;

    @Setup
    public void make(LinesBenchmark job, EachSolver each) {
      printer = job.layout.printer(job.out::write, each.loaded);
    }
  }

  @Setup
  public void open() throws IOException {
    out = sink.open();
    layout = format.layout();
    blocks = layout.printer(out::write);
    textbook = new Textbook(format, out);
  }

  @Benchmark
  public void solver(SolverPrinter each, Moves moves, Written written) throws IOException {
    printTower(each.printer, moves, written);
  }

  /** The block path, which plays no moves: it sends the text of small towers again and again. */
  @Benchmark
  public void blocks(Moves moves, Written written) throws IOException {
    printTower(blocks, moves, written);
  }

  @Benchmark
  public void textbook(Moves moves, Written written) throws IOException {
    textbook.write(disks);
    moves.addTower(disks);
    written.bytes += out.rewind();
  }

  private void printTower(Printer printer, Moves moves, Written written) throws IOException {
    printer.print(Puzzle.tower(disks));
    printer.flush();
    moves.addTower(disks);
    written.bytes += out.rewind();
  }

  @TearDown
  public void close() throws IOException {
    out.close();
  }
}
