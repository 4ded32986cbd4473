package hanoi.bench;

import org.apache.commons.lang3.Validate;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.BenchmarkParams;

/** What JMH reports per second, beside whole towers. */
public final class Counters {

  private Counters() {}

  /** The row {@code moves}. */
  @State(Scope.Thread)
  @AuxCounters
  public static class Moves {
    public long moves;

    /** JMH keeps threads busy while they wait for each other, and those moves would count too. */
    @Setup
    public void requireOneThread(BenchmarkParams benchmark) {
      Validate.isTrue(benchmark.getThreads() == 1, "these benchmarks run on one thread");
    }

    void addTower(int disks) {
      moves += (1L << disks) - 1;
    }
  }

  /** The row {@code bytes}. */
  @State(Scope.Thread)
  @AuxCounters
  public static class Written {
    public long bytes;
  }
}
