package hanoi.bench.run;

import static hanoi.bench.run.RaceTest.race;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hanoi.core.MoveSink;
import hanoi.core.Solver;
import hanoi.core.Solvers;
import hanoi.core.plugin.WrongSolverException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.time.Duration;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;

/** Races whose forks never answer. */
class WatchdogTest {
  /** Long enough for a fork to start on a busy machine. */
  private static final Duration SHORT_TIMEOUT = Duration.ofSeconds(6);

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

  @Test
  void aSolverThatHangsInItsForkIsNamedAndStopped() {
    assertThatThrownBy(
            () -> race(new Job(new Task.Generating(), 4), SHORT_TIMEOUT, Hanging.class.getName()))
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
      assertThatThrownBy(
              () -> race(new Job(new Task.Generating(), 4), SHORT_TIMEOUT, Hanging.class.getName()))
          .isInstanceOf(UncheckedIOException.class)
          .cause()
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
