package hanoi.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import hanoi.core.MoveSink;
import hanoi.core.Puzzle;
import hanoi.core.Solver;
import hanoi.core.Solvers;
import hanoi.formats.Format;
import hanoi.formats.Printer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.Collection;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

class BenchmarksTest {
  /** Legal, and as long as the right answer, but it ends on the wrong peg. */
  static final class WrongGoal implements Solver {
    @Override
    public void solve(int disks, int from, int via, int to, MoveSink sink) {
      Solvers.GRAY.solve(disks, from, to, via, sink);
    }
  }

  private static Collection<RunResult> run(ChainedOptionsBuilder selection) throws RunnerException {
    // JMH reads this only once, and a race in the same JVM needs it.
    System.setProperty("jmh.ignoreLock", "true");
    return new Runner(
            selection
                .param("disks", "8")
                .addProfiler(SolverCheck.class)
                .forks(0)
                .warmupIterations(0)
                .measurementIterations(1)
                .measurementTime(TimeValue.milliseconds(5))
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT)
                .build())
        .run();
  }

  @Test
  void everyReleasedBenchmarkRunsAndCountsItsWork() throws RunnerException {
    Set<String> names = new TreeSet<>();
    for (RunResult result : run(new OptionsBuilder())) {
      BenchmarkParams params = result.getParams();
      names.add(params.getBenchmark() + new TreeSet<>(params.getParamsKeys()));
      names.add(String.valueOf(params.getParam("solver")));
      double movesPerSecond = result.getSecondaryResults().get("moves").getScore();
      assertThat(Math.round(movesPerSecond / result.getPrimaryResult().getScore())).isEqualTo(255);
      if ("PEG".equals(params.getParam("format"))) {
        assertThat(
                Math.round(result.getSecondaryResults().get("bytes").getScore() / movesPerSecond))
            .isEqualTo("move disk 1 from peg 1 to peg 3\n".length());
      }
    }
    assertThat(names)
        .containsAll(Stream.of(Solvers.values()).map(Solvers::name).toList())
        .contains(
            "hanoi.bench.GenerateBenchmark.solver[disks, solver]",
            "hanoi.bench.LinesBenchmark.solver[disks, format, sink, solver]",
            "hanoi.bench.LinesBenchmark.blocks[disks, format, sink]",
            "hanoi.bench.LinesBenchmark.textbook[disks, format, sink]",
            "hanoi.bench.BoardBenchmark.solver[disks, sink, solver]",
            "hanoi.bench.BoardBenchmark.textbook[disks, sink]");
  }

  @ParameterizedTest
  @ValueSource(strings = {"Generate", "Lines", "Board"})
  void aWrongSolverGetsNoScore(String benchmark) {
    assertThatThrownBy(
            () ->
                run(
                    new OptionsBuilder()
                        .include(benchmark + "Benchmark.solver")
                        .param("solver", WrongGoal.class.getName())))
        .hasStackTraceContaining("WrongGoal breaks the contract: solve(8, 1, 2, 3) plays disk 1");
  }

  @ParameterizedTest
  @ValueSource(strings = {"Generate", "Lines", "Board"})
  void severalThreadsAreRefused(String benchmark) {
    assertThatThrownBy(() -> run(new OptionsBuilder().include(benchmark + "Benchmark").threads(2)))
        .hasStackTraceContaining("these benchmarks run on one thread");
  }

  /** They share no code, so each is the other's check. The second tower must start afresh. */
  @ParameterizedTest
  @EnumSource(
      mode = EnumSource.Mode.EXCLUDE,
      names = {"CSV", "JSON"})
  void theTextbookWritesWhatTheEngineDoes(Format format) throws IOException {
    ByteArrayOutputStream textbooks = new ByteArrayOutputStream();
    Textbook textbook = new Textbook(format, textbooks);
    for (int disks : new int[] {3, 12}) {
      textbooks.reset();
      textbook.write(disks);
      ByteArrayOutputStream engines = new ByteArrayOutputStream();
      Printer printer = format.layout().printer(engines::write);
      printer.print(Puzzle.tower(disks));
      printer.flush();
      assertThat(textbooks.toByteArray()).isEqualTo(engines.toByteArray());
    }
  }

  /** A single object per move would take 16 MB. The first tower renders the blocks. */
  @ParameterizedTest
  @EnumSource
  void aSolverThatPrintsAllocatesNothingPerMove(Solvers solver) {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    Printer printer = Format.PEG.layout().printer((bytes, offset, length) -> {}, solver);
    printer.print(Puzzle.tower(16));
    long before = threads.getCurrentThreadAllocatedBytes();
    printer.print(Puzzle.tower(20));
    assertThat(threads.getCurrentThreadAllocatedBytes() - before).isBetween(1L, 100_000L);
    assertThat(printer.moves()).isEqualTo((1 << 16) - 1 + (1 << 20) - 1);
  }

  /** A new printer takes tens of kilobytes for its buffer alone. */
  @Test
  void theBlockPathKeepsItsPrinterFromTowerToTower() throws IOException {
    LinesBenchmark benchmark = new LinesBenchmark();
    benchmark.format = Format.PEG;
    benchmark.disks = 10;
    benchmark.sink = Sink.MEMORY;
    benchmark.open();
    Counters.Written written = new Counters.Written();
    benchmark.blocks(new Counters.Moves(), written);
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long before = threads.getCurrentThreadAllocatedBytes();
    benchmark.blocks(new Counters.Moves(), written);
    assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(10_000);
    assertThat(written.bytes).isEqualTo(2 * (32 * 1023 + 1));
  }
}
