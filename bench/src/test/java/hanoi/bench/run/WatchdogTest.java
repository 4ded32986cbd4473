package hanoi.bench.run;

import static hanoi.bench.run.RaceTest.race;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hanoi.core.MoveSink;
import hanoi.core.Solver;
import hanoi.core.Solvers;
import hanoi.core.plugin.WrongSolverException;
import java.io.UncheckedIOException;
import java.time.Duration;
import org.junit.jupiter.api.Test;

/** Races whose forks never answer. Only the wait that can never end has a short timeout. */
class WatchdogTest {
  private static final Job JOB = new Job(new Task.Generating(), 4);
  private static final Duration SHORT = Duration.ofSeconds(1);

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
    Timeouts timeouts = new Timeouts(RaceTest.NO_HURRY, SHORT);
    assertThatThrownBy(() -> race(JOB, Hanging.class.getName(), Jvm.THIS, timeouts))
        .isInstanceOf(WrongSolverException.class)
        .hasMessageContaining("Hanging hangs");
    assertThat(ProcessHandle.current().descendants()).isEmpty();
  }

  /** This JVM waits before its main method until a file is removed, which nobody does. */
  @Test
  void aForkThatNeverStartsIsNotTheSolversFault() {
    Jvm paused = new Jvm("-XX:+UnlockDiagnosticVMOptions -XX:+PauseAtStartup");
    Timeouts timeouts = new Timeouts(SHORT, RaceTest.NO_HURRY);
    assertThatThrownBy(() -> race(JOB, Hanging.class.getName(), paused, timeouts))
        .isInstanceOf(UncheckedIOException.class)
        .cause()
        .hasMessageStartingWith("a fork's JVM hangs");
  }
}
