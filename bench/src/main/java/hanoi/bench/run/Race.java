package hanoi.bench.run;

import hanoi.bench.SolverCheck;
import hanoi.core.plugin.NamedSolver;
import hanoi.core.plugin.WrongSolverException;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import org.apache.commons.lang3.time.DurationFormatUtils;
import org.apache.commons.lang3.time.StopWatch;

/** Every contender on every job, in {@link Round}s. Run it within a {@link MachineLock}. */
public final class Race {

  private final List<JobResult> results = new CopyOnWriteArrayList<>();
  private final List<Contender.Solver> solvers = new ArrayList<>();
  private final List<Load> loads = new CopyOnWriteArrayList<>();
  private final Schedule schedule;
  private final Timeouts timeouts;

  public Race(List<Job> jobs, Schedule schedule, Timeouts timeouts) {
    jobs.forEach(
        job -> results.add(new JobResult(job, List.of(), 0, Duration.ZERO, Duration.ZERO)));
    this.schedule = schedule;
    this.timeouts = timeouts;
  }

  /**
   * Lets a solver join under each JVM, once it has played every job's tower right in this JVM.
   *
   * @throws WrongSolverException if it has not
   */
  public void enter(NamedSolver solver, List<Jvm> jvms) throws IOException {
    for (Job job : results.stream().map(JobResult::job).toList()) {
      Future<?> check = Watchdog.THREADS.submit(() -> SolverCheck.check(solver, job.disks()));
      new Watchdog(job, timeouts).result(Suspect.of(Contender.of(solver, Jvm.THIS)), check);
    }
    jvms.forEach(jvm -> solvers.add(Contender.of(solver, jvm)));
  }

  /** The jobs that have finished a round. Any thread may ask, at any time. */
  public List<JobResult> results() {
    return results.stream().filter(result -> result.rounds() > 0).toList();
  }

  /** What other programs have used of the machine between the rounds, if the system tells. */
  public Optional<Load> load() {
    return Load.mean(List.copyOf(loads));
  }

  /** Gives each job a round in turn until none is due, and tells {@code progress} as it goes. */
  public void run(Consumer<String> progress) throws IOException {
    List<String> names = solvers.stream().map(Contender::name).toList();
    progress.accept("Racing " + String.join(", ", names) + " on:");
    results.forEach(result -> progress.accept("  " + result.job()));
    progress.accept("That should take about " + timeLeft() + ". Ctrl-C shows the rounds so far.");
    for (Optional<JobResult> next = nextJob(); next.isPresent(); next = nextJob()) {
      results.set(results.indexOf(next.get()), withNextRound(next.get(), progress));
    }
  }

  /** Of the jobs that are due for a round, the first of those that have had the fewest. */
  private Optional<JobResult> nextJob() {
    Map<Job, Integer> left = roundsLeft();
    return results.stream()
        .filter(sofar -> left.getOrDefault(sofar.job(), 0) > 0)
        .min(Comparator.comparingInt(JobResult::rounds));
  }

  private JobResult withNextRound(JobResult sofar, Consumer<String> progress) throws IOException {
    int planned = sofar.rounds() + roundsLeft().getOrDefault(sofar.job(), 0);
    int number = sofar.rounds() + 1;
    progress.accept(
        "[%s/%s] round of %s (about %s left)".formatted(number, planned, sofar.job(), timeLeft()));
    StopWatch time = StopWatch.createStarted();
    Watchdog watchdog = new Watchdog(sofar.job(), timeouts);
    List<Measurements> round = Round.of(sofar.job(), solvers).run(watchdog);
    if (watchdog.wasSuspended()) {
      progress.accept("That round was suspended, and does not count.");
      return sofar;
    }
    Load.sample().ifPresent(loads::add);
    return sofar.plus(round, time.getDuration());
  }

  private Map<Job, Integer> roundsLeft() {
    return schedule.roundsLeft(results, this::roundTime);
  }

  private Duration roundTime(JobResult sofar) {
    return sofar.rounds() == 0 ? Round.of(sofar.job(), solvers).expectedTime() : sofar.last();
  }

  private String timeLeft() {
    Map<Job, Integer> left = roundsLeft();
    long millis =
        results.stream()
            .mapToLong(sofar -> left.getOrDefault(sofar.job(), 0) * roundTime(sofar).toMillis())
            .sum();
    return DurationFormatUtils.formatDuration(millis, "m:ss");
  }
}
