package hanoi.bench.run;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** One contender on one job, and the JMH forks that it has run, a round each. */
public final class Measurements {

  /** JMH finishes the tower in hand, which makes an iteration longer. */
  public static final TimeValue TURN = TimeValue.milliseconds(5);

  /** The block path and the textbook are far from the solvers, and leave the time to them. */
  private static final int ROUNDS_OF_BLOCKS = 3;

  private static final int TEXTBOOKS_SHARE_OF_TURNS = 4;

  /** What JMH and the race tell a fork for their own bookkeeping. */
  private static final Pattern BOOKKEEPING =
      Pattern.compile("-Dhanoi\\..*|-XX:CompileCommandFile=.*jmh\\d+compilecommand");

  private final Job workload;
  private final Contender contender;
  private final long checksum;
  private final int turns;
  private final List<List<Double>> rounds = new ArrayList<>();
  private @Nullable RunResult lastFork;
  private List<String> flags = List.of();

  Measurements(Job workload, Contender contender, long checksum, int turns) {
    this.workload = workload;
    this.contender = contender;
    this.checksum = checksum;
    this.turns = contender.equals(Contender.TEXTBOOK) ? turns / TEXTBOOKS_SHARE_OF_TURNS : turns;
  }

  int mostRounds() {
    return switch (contender.role()) {
      case SOLVER -> Integer.MAX_VALUE;
      case BLOCKS -> ROUNDS_OF_BLOCKS;
      case TEXTBOOK -> 1;
    };
  }

  ChainedOptionsBuilder options() {
    return workload
        .select(contender)
        // Compiled in the background, one solver settles at different speeds in different forks.
        .jvmArgs(
            "-Xbatch",
            "-D" + Job.CHECKSUM + "=" + checksum,
            "-D" + Contender.CLASSPATH + "=" + contender.player().classpath())
        .forks(1)
        .syncIterations(false)
        .warmupIterations(WarmUp.ITERATIONS)
        .warmupTime(WarmUp.LONGEST)
        .measurementIterations(Math.max(1, turns / workload.stretches()))
        .measurementTime(TURN)
        .verbosity(VerboseMode.SILENT)
        .shouldFailOnError(true);
  }

  void ranWith(List<String> reported) {
    flags = reported.stream().filter(BOOKKEEPING.asMatchPredicate().negate()).distinct().toList();
  }

  void add(RunResult fork, List<Double> rates) {
    lastFork = fork;
    rounds.add(rates);
  }

  public Job workload() {
    return workload;
  }

  public Contender contender() {
    return contender;
  }

  /** Towers per second, by round and turn. */
  public List<List<Double>> rounds() {
    return rounds;
  }

  /** What JMH ran. */
  public BenchmarkParams parameters() {
    return requireNonNull(lastFork).getParams();
  }

  /** NaN if nothing is written. */
  public double bytesPerMove() {
    return counter("bytes") / counter("moves");
  }

  private double counter(String name) {
    Result<?> result = requireNonNull(lastFork).getSecondaryResults().get(name);
    return result == null ? Double.NaN : result.getScore();
  }

  /** The JVM flags that its forks ran with. */
  public List<String> flags() {
    return flags;
  }
}
