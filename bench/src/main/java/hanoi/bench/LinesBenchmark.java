package hanoi.bench;

import hanoi.bench.run.Contender;
import hanoi.formats.Format;
import java.io.IOException;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;

/** Writing the formats that have a line per move, where the block path competes too. */
public class LinesBenchmark extends WriteBenchmark {
  @Param({"PEG", "PLATE", "PLATE_SAMPLE", "CSES"})
  Format format;

  @Param({"20", "25"})
  int disks;

  @Benchmark
  public void blocks(Rates rates) throws IOException {
    write(Contender.BLOCKS, rates);
  }

  @Override
  Format format() {
    return format;
  }

  @Override
  int disks() {
    return disks;
  }
}
