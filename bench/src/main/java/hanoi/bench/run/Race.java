package hanoi.bench.run;

import hanoi.core.outside.NamedSolver;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.commons.lang3.time.DurationFormatUtils;
import org.apache.commons.lang3.time.StopWatch;

/**
 * Every contender on every job, in rounds. A round gives each contender a JMH fork. The forks of
 * one job live together and take short turns, one running at a time, so the machine has little time
 * to drift between two of them.
 */
public final class Race {

  /** In place of a number of rounds: as many as fit the time, within the bounds below. */
  public static final int BY_THE_CLOCK = 0;

  private static final Duration TIME_PER_JOB = Duration.ofSeconds(56);

  private static final int MOST_ROUNDS = 24;

  /** The fewest that give an interval. */
  public static final int FEWEST_ROUNDS = 3;

  /** A round has about so many turns, or the stretches of one tower if those are more. */
  private static final int TURNS = 32;

  private static final int FEW_TURNS = 8;

  /** A turn of more moves than this is long, and a round has only a few. */
  private static final long LONG_TURN = 1L << 22;

  private final StopWatch clock = StopWatch.createStarted();

  private final Map<Job, Long> checksums = new LinkedHashMap<>();
  private final List<Contender> solvers = new ArrayList<>();
  private final boolean quick;

  /** Works out what each job must give, in a way that the textbook's fork will confirm. */
  Race(List<Job> workloads, boolean quick) throws IOException {
    this.quick = quick;
    for (Job workload : workloads) {
      checksums.put(
          workload,
          workload.checksum(workload.format() == null ? Contender.TEXTBOOK : Contender.BLOCKS));
    }
  }

  /**
   * Lets a solver join, once it has done every job right in this JVM.
   *
   * @throws WrongSolverException if it has not
   */
  public void enter(NamedSolver solver) throws IOException {
    Contender contender = Contender.of(solver);
    for (Map.Entry<Job, Long> job : checksums.entrySet()) {
      Errand.start(
              () -> {
                job.getKey().check(contender, job.getValue());
                return contender;
              })
          .await(contender, job.getKey());
    }
    solvers.add(contender);
  }

  /** Runs so many rounds, telling {@code progress} as each one begins. */
  public List<Measurements> run(int rounds, Consumer<String> progress) throws IOException {
    List<List<Measurements>> fields = checksums.entrySet().stream().map(this::field).toList();
    long planned = rounds == BY_THE_CLOCK ? FEWEST_ROUNDS : rounds;
    Duration last = Duration.ZERO;
    for (int round = 0; round < planned; round++) {
      String left =
          DurationFormatUtils.formatDuration(
              last.toMillis() * (planned - round), "' (about 'm:ss' left)'");
      progress.accept(
          "["
              + (round + 1)
              + (rounds == BY_THE_CLOCK ? "" : "/" + rounds)
              + "] round"
              + (round < 2 ? "" : left));
      Duration before = clock.getDuration();
      for (List<Measurements> field : fields) {
        runHeat(field, round);
      }
      last = clock.getDuration().minus(before);
      if (rounds == BY_THE_CLOCK) {
        long more =
            TIME_PER_JOB.multipliedBy(fields.size()).minus(clock.getDuration()).dividedBy(last);
        planned = Math.max(FEWEST_ROUNDS, Math.min(MOST_ROUNDS, round + 1 + more));
      }
    }
    return fields.stream().flatMap(List::stream).toList();
  }

  private List<Measurements> field(Map.Entry<Job, Long> job) {
    Job workload = job.getKey();
    int turns = quick || workload.moves() / workload.stretches() > LONG_TURN ? FEW_TURNS : TURNS;
    return workload.contenders(solvers).stream()
        .map(each -> new Measurements(workload, each, job.getValue(), turns))
        .toList();
  }

  private static void runHeat(List<Measurements> field, int round) throws IOException {
    List<Fork> forks = new ArrayList<>();
    try {
      for (Measurements entrant : field) {
        if (round < entrant.mostRounds()) {
          forks.add(new Fork(entrant));
        }
      }
      for (Fork fork : forks) {
        fork.awaitWarmUp();
      }
      List<Fork> running = new ArrayList<>(forks);
      while (!running.isEmpty()) {
        Collections.shuffle(running);
        for (Fork fork : running) {
          fork.takeTurn();
        }
        running.removeIf(Fork::isFinished);
      }
      // Closed together, they also end together.
      forks.forEach(Fork::close);
      for (Fork fork : forks) {
        fork.collect();
      }
    } finally {
      forks.forEach(Fork::close);
    }
  }
}
