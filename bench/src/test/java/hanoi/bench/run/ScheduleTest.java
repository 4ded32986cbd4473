package hanoi.bench.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScheduleTest {

  /** A job has 58 s, or 180 s while it is undecided, and always three rounds. */
  @ParameterizedTest
  @CsvSource({"5, 0, 11", "5, 20, 20", "5, 1000, 36", "100, 0, 3", "100, 1000, 3"})
  void roundsGoOnUntilTheTimeIsUpAndTheJobIsDecided(int seconds, int decidedAt, int rounds) {
    Duration round = Duration.ofSeconds(seconds);
    Schedule schedule = Schedule.timed(sofar -> sofar.rounds() < decidedAt);
    JobResult result =
        new JobResult(
            new Job(new Task.Generating(), 20), List.of(), 0, Duration.ZERO, Duration.ZERO);
    while (schedule.roundsLeft(result, round) > 0) {
      result = result.plus(List.of(), round);
    }
    assertThat(result.rounds()).isEqualTo(rounds);
  }
}
