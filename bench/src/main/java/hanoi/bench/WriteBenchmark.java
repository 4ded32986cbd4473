package hanoi.bench;

import hanoi.bench.run.Contender;
import hanoi.bench.run.Job;
import hanoi.formats.Format;
import java.io.IOException;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/** How fast a contender writes a tower. Each operation starts from nothing: no table, no blocks. */
public abstract class WriteBenchmark extends TowerBenchmark {

  @Param Sink sink;

  private Sink.Stream stream;

  abstract Format format();

  abstract int disks();

  @Setup
  public void open() throws IOException {
    stream = sink.open();
  }

  @Benchmark
  public void solver(EachSolver each, Rates rates) throws IOException {
    write(each.contender, rates);
  }

  @Benchmark
  public void textbook(Rates rates) throws IOException {
    write(Contender.TEXTBOOK, rates);
  }

  final void write(Contender contender, Rates rates) throws IOException {
    measured = contender;
    contender.write(format(), disks(), stream);
    rates.moves += (1L << disks()) - 1;
    rates.bytes += stream.rewind(Stretches.perTower(disks()));
  }

  @TearDown
  public void close() throws IOException {
    stream.close();
  }

  @Override
  Job workload() {
    return new Job(format(), disks(), sink);
  }
}
