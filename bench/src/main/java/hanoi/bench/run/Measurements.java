package hanoi.bench.run;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.results.BenchmarkResult;
import org.openjdk.jmh.results.RunResult;

/**
 * What one contender has done on one job.
 *
 * @param rounds the work of each of its forks
 * @param benchmark what JMH ran in each
 * @param flags their JVM flags, with those from the environment, but without JMH's internal ones or
 *     any value that may be a secret
 */
public record Measurements(
    Contender contender, List<Work> rounds, BenchmarkParams benchmark, List<String> flags) {

  private static final String BOOKKEEPING = "-Djmh\\.shutdown.*|.*jmh\\d+compilecommand";

  /** A system property or an agent, and its value. Those of JMH and of our launcher are public. */
  private static final Pattern MAY_HOLD_A_SECRET =
      Pattern.compile(
          "(?<name>-D(?!jmh\\.|compilerBlackholes|sun\\.misc\\.)[^=]*=|-(?:javaagent|agentlib|agentpath):[^=]*=).+");

  static Measurements of(Contender contender, RunResult fork) {
    BenchmarkResult all = fork.getAggregatedResult();
    Work round = Work.sum(all.getIterationResults().stream().map(Work::of).toList());
    String flags = requireNonNull(all.getSecondaryResults().get(TurnTaker.FLAGS)).extendedInfo();
    List<String> shown =
        flags
            .lines()
            .filter(flag -> !flag.matches(BOOKKEEPING))
            .distinct()
            .map(flag -> publishable(flag, contender.jvm()))
            .toList();
    return new Measurements(contender, List.of(round), fork.getParams(), shown);
  }

  /**
   * A flag as a report may show it. Reports are pasted in public, and the environment may hold a
   * proxy's password, so a value stands only if the user gave it for this race.
   */
  private static String publishable(String flag, Jvm jvm) {
    Matcher setting = MAY_HOLD_A_SECRET.matcher(flag);
    return setting.matches() && !jvm.flags().contains(flag) ? setting.group("name") + "..." : flag;
  }

  public String name() {
    return contender.name();
  }

  public Work total() {
    return Work.sum(rounds);
  }

  Measurements plus(Measurements later) {
    List<Work> both = Stream.concat(rounds.stream(), later.rounds.stream()).toList();
    return new Measurements(contender, both, benchmark, flags);
  }
}
