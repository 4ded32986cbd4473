package hanoi.bench.run;

import java.time.Duration;
import java.util.function.Predicate;

/** Says how many rounds a job gets. */
public interface Schedule {

  /** The fewest that give an interval. */
  int FEWEST_ROUNDS = 3;

  Duration TIME_PER_JOB = Duration.ofSeconds(58);
  Duration TIME_PER_UNDECIDED_JOB = Duration.ofMinutes(3);

  /** The rounds that are still to come, if each takes so long. */
  long roundsLeft(JobResult sofar, Duration round);

  static Schedule fixed(int rounds) {
    return (sofar, round) -> rounds - sofar.rounds();
  }

  /** As many as fit the job's time, and then one more at a time while the job is undecided. */
  static Schedule timed(Predicate<JobResult> undecided) {
    return (sofar, round) -> {
      long fitting = TIME_PER_JOB.minus(sofar.spent()).dividedBy(round);
      long left = Math.max(fitting, FEWEST_ROUNDS - sofar.rounds());
      if (left > 0) {
        return left;
      }
      boolean inTime = sofar.spent().plus(round).compareTo(TIME_PER_UNDECIDED_JOB) <= 0;
      return inTime && undecided.test(sofar) ? 1 : 0;
    };
  }
}
