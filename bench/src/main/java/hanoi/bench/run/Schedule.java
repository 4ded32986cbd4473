package hanoi.bench.run;

import java.time.Duration;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;

/** Says how many rounds the jobs of a race get. */
public sealed interface Schedule {

  /** The fewest rounds that give an interval. */
  int FEWEST_ROUNDS = 3;

  /**
   * The rounds that are still to come, as far as can be told now.
   *
   * @param jobs every job of the race, with its rounds so far
   * @param roundTime how long the next round of a job should take
   */
  Map<Job, Integer> roundsLeft(List<JobResult> jobs, Function<JobResult, Duration> roundTime);

  /** The same number of rounds for each job. */
  record Fixed(int rounds) implements Schedule {
    @Override
    public Map<Job, Integer> roundsLeft(
        List<JobResult> jobs, Function<JobResult, Duration> roundTime) {
      Map<Job, Integer> left = new HashMap<>();
      jobs.forEach(sofar -> left.put(sofar.job(), rounds - sofar.rounds()));
      return left;
    }
  }

  /**
   * The jobs share one span of time, and take rounds in turn while those fit. Each gets at least
   * {@link #FEWEST_ROUNDS}, however long that takes.
   *
   * @param undecided which jobs go on after that time, a round at a time
   */
  record Timed(Predicate<JobResult> undecided) implements Schedule {
    /**
     * The time for all rounds, which leaves a race room to start and to report within six minutes.
     */
    private static final Duration TIME_FOR_ALL = Duration.ofSeconds(340);

    /** The most time for one job, so that a race of a few jobs ends sooner. */
    private static final Duration MOST_TIME_PER_JOB = Duration.ofSeconds(58);

    private static final Duration TIME_PER_UNDECIDED_JOB = Duration.ofMinutes(3);

    @Override
    public Map<Job, Integer> roundsLeft(
        List<JobResult> jobs, Function<JobResult, Duration> roundTime) {
      Map<Job, Integer> left = shareTime(jobs, roundTime);
      if (Collections.max(left.values()) == 0) {
        for (JobResult sofar : jobs) {
          Duration withNext = sofar.spent().plus(roundTime.apply(sofar));
          if (withNext.compareTo(TIME_PER_UNDECIDED_JOB) <= 0 && undecided.test(sofar)) {
            left.put(sofar.job(), 1);
          }
        }
      }
      return left;
    }

    private static Map<Job, Integer> shareTime(
        List<JobResult> jobs, Function<JobResult, Duration> roundTime) {
      Map<Job, Integer> left = new HashMap<>();
      Duration time =
          Collections.min(List.of(TIME_FOR_ALL, MOST_TIME_PER_JOB.multipliedBy(jobs.size())));
      for (JobResult sofar : jobs) {
        left.put(sofar.job(), 0);
        time = time.minus(sofar.spent());
      }
      Function<JobResult, Integer> planned =
          sofar -> sofar.rounds() + left.getOrDefault(sofar.job(), 0);
      while (true) {
        JobResult next = Collections.min(jobs, Comparator.comparing(planned));
        time = time.minus(roundTime.apply(next));
        if (time.isNegative() && planned.apply(next) >= FEWEST_ROUNDS) {
          return left;
        }
        left.merge(next.job(), 1, Integer::sum);
      }
    }
  }
}
