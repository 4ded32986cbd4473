package hanoi.bench.run;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.ThreadUtils;
import org.apache.commons.lang3.Validate;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.profile.InternalProfiler;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.TextResult;

/**
 * Makes each iteration of a fork wait for its turn; JMH calls a profiler around every iteration,
 * and outside its time. The forks of a {@link Round} share a file, whose length is the number of
 * the current turn, and a fork ends its turn by adding a byte.
 */
public final class TurnTaker implements InternalProfiler {

  /** The label of the result that has the fork's JVM flags, a line each. */
  static final String FLAGS = "flags";

  /** How often the fork that is next looks at the counter. */
  private static final Duration POLL = Duration.ofMillis(2);

  /**
   * How long a fork sleeps that is not next. Each look may take the processor from the measured
   * thread.
   */
  private static final Duration REST = Duration.ofMillis(Fork.TURN_MILLIS);

  /**
   * In a fork, the process of the race. JMH also constructs this class in that process itself,
   * which has no parent if it is the first of a container.
   */
  private final Optional<ProcessHandle> race = ProcessHandle.current().parent();

  private final Path counter;
  private final Iterator<Integer> turns;
  private int iterations;

  /** Takes this fork's turns and then the round's end, as in "3,5,8", a space, and the file. */
  public TurnTaker(String settings) {
    String numbers = StringUtils.substringBefore(settings, ' ');
    turns = Stream.of(numbers.split(",")).map(Integer::valueOf).iterator();
    counter = Path.of(StringUtils.substringAfter(settings, ' '));
  }

  @Override
  public String getDescription() {
    return "Takes turns with other forks";
  }

  @Override
  public void beforeIteration(BenchmarkParams benchmark, IterationParams iteration) {
    iterations++;
    awaitNextTurn();
  }

  @Override
  public List<Result<?>> afterIteration(
      BenchmarkParams benchmark, IterationParams iteration, IterationResult result) {
    if (iterations < benchmark.getWarmup().getCount() + benchmark.getMeasurement().getCount()) {
      return List.of();
    }
    // The fork's exit would disturb another's turn, so it waits for the round's end.
    awaitNextTurn();
    List<String> flags = ManagementFactory.getRuntimeMXBean().getInputArguments();
    return List.of(new TextResult(String.join("\n", flags), FLAGS));
  }

  private void awaitNextTurn() {
    try {
      Files.write(counter, new byte[1], StandardOpenOption.APPEND);
      int turn = turns.next();
      for (long now = Files.size(counter); now < turn; now = Files.size(counter)) {
        // If the race was killed, the turn may never come.
        Validate.validState(race.filter(ProcessHandle::isAlive).isPresent(), "the race has ended");
        ThreadUtils.sleepQuietly(now == turn - 1 ? POLL : REST);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
