package hanoi.bench.run;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Future;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/**
 * One fork for each contender on a job. The forks live together and take short turns, one running
 * at a time, so the machine has little time to drift between two of them.
 */
record Round(List<Fork> forks) {

  /**
   * The solvers and, where text is written, the block path and the textbook under the first JVM.
   */
  static Round of(Job job, List<Contender.Solver> solvers) {
    List<Contender> all = new ArrayList<>(solvers);
    if (job.task() instanceof Task.Writing writing) {
      if (!writing.format().drawsPositions()) {
        all.add(new Contender.BlockPath(solvers.get(0).jvm()));
      }
      all.add(new Contender.TextbookProgram(solvers.get(0).jvm()));
    }
    return new Round(all.stream().map(contender -> new Fork(job, contender)).toList());
  }

  Duration expectedTime() {
    return forks.stream().map(Fork::expectedTime).reduce(Duration.ZERO, Duration::plus);
  }

  List<Measurements> run(Watchdog watchdog) throws IOException {
    // A fork's first turn is to start, which all do at once.
    List<Fork> order = new ArrayList<>(forks);
    order.addAll(interleaved(Fork::warmUps));
    order.addAll(interleaved(Fork::turns));
    File counter = File.createTempFile("hanoi-turns", null);
    counter.deleteOnExit();
    List<Future<Measurements>> running = new ArrayList<>();
    for (Fork fork : forks) {
      running.add(Watchdog.THREADS.submit(() -> fork.run(turnsOf(fork, order) + " " + counter)));
    }
    for (int turn : IntStream.range(0, order.size()).toArray()) {
      Fork fork = order.get(turn);
      Suspect suspect = turn < forks.size() ? Suspect.STARTING_JVM : Suspect.of(fork.contender());
      watchdog.await(suspect, running.get(forks.indexOf(fork)), () -> counter.length() > turn);
    }
    List<Measurements> results = new ArrayList<>();
    for (int i = 0; i < forks.size(); i++) {
      results.add(watchdog.result(Suspect.of(forks.get(i).contender()), running.get(i)));
    }
    return results;
  }

  /** The turns that a fork waits for, and then the round's end. */
  private String turnsOf(Fork fork, List<Fork> order) {
    return IntStream.rangeClosed(forks.size(), order.size())
        .filter(turn -> turn == order.size() || order.get(turn).equals(fork))
        .mapToObj(Integer::toString)
        .collect(joining(","));
  }

  /**
   * The turns of all forks, as many for each as it needs, shuffled so that none always follows the
   * same other.
   */
  private List<Fork> interleaved(ToIntFunction<Fork> count) {
    List<Fork> order = new ArrayList<>();
    List<Fork> left = new ArrayList<>(forks);
    while (!left.isEmpty()) {
      Collections.shuffle(left);
      order.addAll(left);
      left.removeIf(fork -> Collections.frequency(order, fork) == count.applyAsInt(fork));
    }
    return order;
  }
}
