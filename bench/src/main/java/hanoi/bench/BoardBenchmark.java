package hanoi.bench;

import hanoi.formats.Format;
import org.openjdk.jmh.annotations.Param;

/** Writing {@code board}, whose numbered steps never repeat and take some 500 bytes each. */
public class BoardBenchmark extends WriteBenchmark {
  @Param({"12", "16"})
  int disks;

  @Override
  Format format() {
    return Format.BOARD;
  }

  @Override
  int disks() {
    return disks;
  }
}
