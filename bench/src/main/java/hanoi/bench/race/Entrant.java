package hanoi.bench.race;

import hanoi.bench.work.Contender;
import hanoi.bench.work.Workload;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** One contender on one job, and the JMH forks that it has run, a round each. */
public final class Entrant {

  /** JMH finishes the tower in hand, so a tall one makes a turn longer. */
  public static final TimeValue TURN = TimeValue.milliseconds(5);

  /** The block path and the textbook are far from the solvers, and leave the time to them. */
  private static final int ROUNDS_OF_BLOCKS = 4;

  private static final int TEXTBOOKS_SHARE_OF_TURNS = 3;

  /** What JMH and the race tell a fork for their own bookkeeping. */
  private static final Pattern BOOKKEEPING =
      Pattern.compile("-Dhanoi\\..*|-XX:CompileCommandFile=.*jmh\\d+compilecommand");

  private final Workload workload;
  private final Contender contender;
  private final long checksum;
  private final int turns;
  private final List<RunResult> forks = new ArrayList<>();
  private List<String> flags = List.of();

  Entrant(Workload workload, Contender contender, long checksum, int turns) {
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
            "-D" + Workload.CHECKSUM + "=" + checksum,
            "-D" + Contender.CLASSPATH + "=" + contender.player().classpath())
        .forks(1)
        .syncIterations(false)
        .warmupIterations(WarmUp.ITERATIONS)
        .warmupTime(WarmUp.LONGEST)
        .measurementIterations(turns)
        .measurementTime(TURN)
        .verbosity(VerboseMode.SILENT)
        .shouldFailOnError(true);
  }

  void ranWith(List<String> reported) {
    flags = reported.stream().filter(BOOKKEEPING.asMatchPredicate().negate()).distinct().toList();
  }

  void add(RunResult fork) {
    forks.add(fork);
  }

  public Workload workload() {
    return workload;
  }

  public Contender contender() {
    return contender;
  }

  /** The number of turns in a round. */
  public int turns() {
    return turns;
  }

  public List<RunResult> forks() {
    return forks;
  }

  /** The JVM flags that its forks ran with. */
  public List<String> flags() {
    return flags;
  }
}
