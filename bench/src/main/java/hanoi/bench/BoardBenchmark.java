package hanoi.bench;

import static hanoi.bench.JvmFlags.ALLOW_UNSAFE;
import static hanoi.bench.JvmFlags.HEAP_LIMIT;
import static hanoi.bench.JvmFlags.PRE_TOUCH;

import hanoi.bench.Counters.Moves;
import hanoi.bench.Counters.Written;
import hanoi.core.Puzzle;
import hanoi.formats.Format;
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
 * How fast {@code board} is written, whose numbered steps never repeat and take some 500 bytes
 * each. One operation is one tower.
 */
@State(Scope.Benchmark)
@Fork(
    value = 2,
    jvmArgsPrepend = {HEAP_LIMIT, PRE_TOUCH, ALLOW_UNSAFE})
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 4, time = 1)
public class BoardBenchmark {

  @Param({"12", "16"})
  int disks;

  @Param Sink sink;

  private Sink.Stream out;
  private Textbook textbook;

  /**
   * The printer. It is made once per fork, or a small tower would measure only the printer's
   * tables.
   */
  @State(Scope.Benchmark)
  public static class SolverPrinter {
    private Printer printer;

    @Setup
    public void make(BoardBenchmark job, EachSolver each) {
      printer = Format.BOARD.layout().printer(job.out::write, each.loaded);
    }
  }

  @Setup
  public void open() throws IOException {
    out = sink.open();
    textbook = new Textbook(Format.BOARD, out);
  }

  @Benchmark
  public void solver(SolverPrinter each, Moves moves, Written written) throws IOException {
    each.printer.print(Puzzle.tower(disks));
    each.printer.flush();
    moves.addTower(disks);
    written.bytes += out.rewind();
  }

  @Benchmark
  public void textbook(Moves moves, Written written) throws IOException {
    textbook.write(disks);
    moves.addTower(disks);
    written.bytes += out.rewind();
  }

  @TearDown
  public void close() throws IOException {
    out.close();
  }
}
