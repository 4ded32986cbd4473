package hanoi.bench.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScheduleTest {
  private static final Schedule DECIDED = new Schedule.Timed(sofar -> false);

  /** Plays a race whose jobs have 1, 2, 3… disks. A round takes longer than was first expected. */
  private static List<JobResult> race(Schedule schedule, int jobs, Function<Job, Integer> seconds) {
    List<JobResult> results = new ArrayList<>();
    for (int disks = 1; disks <= jobs; disks++) {
      Job job = new Job(new Task.Generating(), disks);
      results.add(new JobResult(job, List.of(), 0, Duration.ZERO, Duration.ofSeconds(1)));
    }
    while (true) {
      Map<Job, Integer> left = schedule.roundsLeft(results, JobResult::last);
      Optional<JobResult> due =
          results.stream()
              .filter(sofar -> left.get(sofar.job()) > 0)
              .min(Comparator.comparingInt(JobResult::rounds));
      if (due.isEmpty()) {
        return results;
      }
      Job job = due.get().job();
      results.set(
          job.disks() - 1, due.get().plus(List.of(), Duration.ofSeconds(seconds.apply(job))));
    }
  }

  /** A job alone has 58 s, or 180 s while it is undecided, and always three rounds. */
  @ParameterizedTest
  @CsvSource({"5, 0, 11", "5, 20, 20", "5, 1000, 36", "100, 0, 3", "100, 1000, 3"})
  void roundsGoOnUntilTheTimeIsUpAndTheJobIsDecided(int seconds, int decidedAt, int rounds) {
    Schedule schedule = new Schedule.Timed(sofar -> sofar.rounds() < decidedAt);
    assertThat(race(schedule, 1, job -> seconds)).map(JobResult::rounds).containsExactly(rounds);
  }

  /**
   * Four rounds of all take 4 x (4 x 4 + 8 x 8) = 320 s. Of 340 s, that leaves one for each cheap
   * job.
   */
  @Test
  void twelveJobsShareUnderSixMinutes() {
    assertThat(race(DECIDED, 12, job -> job.disks() <= 4 ? 4 : 8))
        .map(JobResult::rounds)
        .containsExactly(5, 5, 5, 5, 4, 4, 4, 4, 4, 4, 4, 4);
  }

  @Test
  void aLongListGetsThreeRoundsEachAndNoMore() {
    assertThat(race(DECIDED, 48, job -> 7)).map(JobResult::rounds).hasSize(48).containsOnly(3);
  }

  @Test
  void onlyAnUndecidedJobGoesOn() {
    Schedule schedule = new Schedule.Timed(sofar -> sofar.job().disks() == 2);
    assertThat(race(schedule, 3, job -> 20)).map(JobResult::rounds).containsExactly(3, 9, 3);
  }
}
