package hanoi.bench.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hanoi.bench.Sink;
import hanoi.core.MoveSink;
import hanoi.core.Solver;
import hanoi.core.Solvers;
import hanoi.core.plugin.NamedSolver;
import hanoi.core.plugin.WrongSolverException;
import hanoi.formats.Format;
import java.io.IOException;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Future;
import org.apache.commons.lang3.ThreadUtils;
import org.junit.jupiter.api.Test;

/** Races of one round, with real forks. */
class RaceTest {

  private static final Duration SHORT_TIMEOUT = Duration.ofSeconds(7);

  /** As a collector would, it stops for 300 ms now and then: too seldom for a median to see. */
  static final class Pausing implements Solver {
    private int towers;

    @Override
    public void solve(int disks, int from, int via, int to, MoveSink sink) {
      if (++towers % 40 == 0) {
        ThreadUtils.sleepQuietly(Duration.ofMillis(300));
      }
      Solvers.RECURSIVE.solve(disks, from, via, to, sink);
    }
  }

  /** Right once, which is all that the check before the race sees. */
  static final class Hanging implements Solver {
    private int towers;

    @Override
    public void solve(int disks, int from, int via, int to, MoveSink sink) {
      while (towers > 0) {
        Thread.yield();
      }
      towers++;
      Solvers.RECURSIVE.solve(disks, from, via, to, sink);
    }
  }

  private static List<Measurements> race(Job job, Duration timeout, String... solvers)
      throws IOException {
    Race race = new Race(List.of(job), Schedule.fixed(1), timeout);
    try (MachineLock lock = new MachineLock(() -> {})) {
      for (String solver : solvers) {
        race.enter(NamedSolver.of(solver, ""), List.of(Jvm.THIS));
      }
      race.run(line -> {});
    }
    return race.results().get(0).contenders();
  }

  @Test
  void everyPauseOfASolverIsInItsTime() throws IOException {
    Work work = race(new Job.Generating(20), Race.TIMEOUT, Pausing.class.getName()).get(0).total();
    assertThat(work.towers()).isGreaterThanOrEqualTo(64);
    assertThat(work.seconds()).isGreaterThan(0.3 * Math.floor(work.towers() / 40));
  }

  /** Cold code and fresh pages have each made it look ten times slower than it is. */
  @Test
  void theBlockPathIsMeasuredWarmInASmallHeap() throws IOException {
    List<Measurements> all = race(new Job.Writing(Format.PEG, 16, Sink.FILE), Race.TIMEOUT, "gray");
    assertThat(all).map(Measurements::name).containsExactly("gray", "blocks", "textbook");
    Measurements blocks = all.get(1);
    assertThat(blocks.benchmark().getWarmup()).hasToString("IterationParams(10, 200 ms, 1)");
    assertThat(blocks.flags())
        .contains("-XX:ErgoHeapSizeLimit=256m", "-XX:+AlwaysPreTouch")
        .doesNotContain("-Xbatch");
    assertThat(all.get(0).flags()).contains("-Xbatch");
    assertThat(Math.round(blocks.total().bytes() / blocks.total().towers()))
        .isEqualTo(32 * 65_535 + 127);
  }

  @Test
  void aSolverThatHangsInItsForkIsNamedAndStopped() {
    assertThatThrownBy(() -> race(new Job.Generating(4), SHORT_TIMEOUT, Hanging.class.getName()))
        .isInstanceOf(WrongSolverException.class)
        .hasMessageContaining("Hanging hangs");
    assertThat(ProcessHandle.current().descendants()).isEmpty();
  }

  /** JMH takes the first client on its port for the fork, and the real one then waits for ever. */
  @Test
  void aStrayClientIsNotTheSolversFault() throws Exception {
    int port;
    try (ServerSocket free = new ServerSocket(0, 0, InetAddress.getLoopbackAddress())) {
      port = free.getLocalPort();
    }
    System.setProperty("jmh.link.port", "" + port);
    Future<?> stray = Watchdog.THREADS.submit(() -> connectOnce(port));
    try {
      assertThatThrownBy(() -> race(new Job.Generating(4), SHORT_TIMEOUT, Pausing.class.getName()))
          .isInstanceOf(IOException.class)
          .hasMessageStartingWith("a fork's JVM hangs");
    } finally {
      stray.cancel(true);
      System.clearProperty("jmh.link.port");
    }
  }

  private static Socket connectOnce(int port) throws IOException, InterruptedException {
    while (true) {
      try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
        return socket;
      } catch (ConnectException notYet) {
        Thread.sleep(5);
      }
    }
  }
}
