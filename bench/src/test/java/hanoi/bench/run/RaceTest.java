package hanoi.bench.run;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.bench.Sink;
import hanoi.core.MoveSink;
import hanoi.core.Solver;
import hanoi.core.Solvers;
import hanoi.core.plugin.NamedSolver;
import hanoi.formats.Format;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.apache.commons.lang3.ThreadUtils;
import org.junit.jupiter.api.Test;

/** Races of one round, with real forks. */
class RaceTest {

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

  /** Longer than any machine takes. */
  static final Duration NO_HURRY = Duration.ofMinutes(10);

  private static List<Measurements> race(Job job, String solver) throws IOException {
    return race(job, solver, Jvm.THIS, new Timeouts(NO_HURRY, NO_HURRY));
  }

  static List<Measurements> race(Job job, String solver, Jvm jvm, Timeouts timeouts)
      throws IOException {
    Race race = new Race(List.of(job), new Schedule.Fixed(1), timeouts);
    try (MachineLock lock = new MachineLock(() -> {})) {
      race.enter(NamedSolver.of(solver, ""), List.of(jvm));
      race.run(line -> {});
    }
    return race.results().get(0).contenders();
  }

  @Test
  void everyPauseOfASolverIsInItsTime() throws IOException {
    Work work = race(new Job(new Task.Generating(), 20), Pausing.class.getName()).get(0).total();
    assertThat(work.towers()).isGreaterThanOrEqualTo(64);
    assertThat(work.seconds()).isGreaterThan(0.3 * Math.floor(work.towers() / 40));
  }

  @Test
  void allContendersAreMeasuredAlike() throws IOException {
    List<Measurements> all = race(new Job(new Task.Writing(Format.PEG, Sink.FILE), 16), "gray");
    assertThat(all).map(Measurements::name).containsExactly("gray", "blocks", "textbook");
    assertThat(all)
        .allSatisfy(
            each -> {
              assertThat(each.benchmark().getWarmup()).hasToString("IterationParams(4, 200 ms, 1)");
              assertThat(each.flags())
                  .contains("-XX:ErgoHeapSizeLimit=256m", "-XX:+AlwaysPreTouch")
                  .doesNotContain("-Xbatch");
            });
    Measurements blocks = all.get(1);
    assertThat(Math.round(blocks.total().bytes() / blocks.total().towers()))
        .isEqualTo(32 * 65_535 + 127);
  }
}
