package hanoi.cli.command;

import static hanoi.cli.args.Refusals.require;

import hanoi.bench.Sink;
import hanoi.bench.report.Guard;
import hanoi.bench.report.Results;
import hanoi.bench.run.Contender;
import hanoi.bench.run.Job;
import hanoi.bench.run.JobResult;
import hanoi.bench.run.Jvm;
import hanoi.bench.run.Race;
import hanoi.bench.run.Schedule;
import hanoi.bench.run.Task;
import hanoi.cli.args.Arguments;
import hanoi.cli.args.Flag;
import hanoi.cli.args.Value;
import hanoi.cli.io.Streams;
import hanoi.cli.request.SolverFinder;
import hanoi.core.plugin.NamedSolver;
import hanoi.formats.Format;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * A race as the flags of {@code bench} ask for it.
 *
 * @param guard empty without a baseline
 */
record BenchRequest(
    List<Job> jobs,
    List<NamedSolver> solvers,
    List<Jvm> jvms,
    Schedule schedule,
    Optional<Guard> guard) {

  /** The default heights. A solver's speed depends on their parity, so they are even and odd. */
  private static final List<Integer> DEFAULT_DISKS = List.of(10, 15, 20, 25);

  private static final int QUICK_DISKS = 20;

  private static final Flag<Optional<List<String>>> SOLVERS =
      Flag.option("solver", "SOLVER", Value.listOf(SolverFinder.NAME))
          .help("Who races, if not all of ours; your own is FILE.java, CLASS or CLASS@PATH.")
          .optional();

  private static final Flag<List<Jvm>> JVMS =
      Flag.option("jvm", "SPEC", spec -> new Jvm(spec.strip()))
          .help(
              "Race each solver under this JVM: a JDK's folder, or flags, or both. It may be"
                  + " repeated, and '' is this JVM as it is.")
          .repeatable();

  private static final Flag<List<Integer>> DISKS =
      Flag.option("disks", "N|A..B", Value.wholeNumbers(1, BenchFormat.MAX_DISKS, "disks"))
          .help(
              "Tower heights, up to %s, or %s for board."
                  .formatted(BenchFormat.MAX_DISKS, BenchFormat.MAX_BOARD_DISKS))
          .orElse(DEFAULT_DISKS);

  private static final Flag<List<BenchFormat>> FORMATS =
      Flag.option("format", "FORMAT", Value.listOf(Value.oneOf(BenchFormat.all(), "format")))
          .help("What they write; none only generates the moves.")
          .orElse(
              List.of(BenchFormat.NONE, BenchFormat.of(Format.PEG), BenchFormat.of(Format.PLATE)));

  private static final Flag<List<Sink>> SINKS =
      Flag.option("sink", "SINK", Value.listOf(Value.oneOf(List.of(Sink.values()), "sink")))
          .help("Where it goes.")
          .orElse(List.of(Sink.MEMORY));

  private static final Flag<Optional<Integer>> ROUNDS =
      Flag.option("rounds", "R", Value.wholeNumber(1, 1000, "rounds"))
          .help(
              "How often each solver is measured, if not as often as fits a minute per job and six in all.")
          .optional();

  private static final Flag<Boolean> QUICK =
      Flag.toggle(
          "quick",
          "One round, with " + QUICK_DISKS + " disks: a rough look in under half a minute.");

  private static final Flag<Optional<String>> BASELINE =
      Flag.option("baseline", "SOLVER", SolverFinder.NAME)
          .help(
              "Take the ratios against this solver under the first JVM, and exit 1 if another is"
                  + " slower. Without --rounds, a job that is too close to call gets up to three"
                  + " minutes.")
          .optional();

  private static final Flag<Double> TOLERANCE =
      Flag.option("tolerance", "PERCENT", Value.percent(0, 99))
          .help("How much slower than the baseline a solver may be.")
          .orElse(5.0);

  static final List<Flag<?>> FLAGS =
      List.of(
          SOLVERS,
          SolverFinder.CLASSPATH,
          JVMS,
          DISKS,
          FORMATS,
          SINKS,
          ROUNDS,
          QUICK,
          BASELINE,
          TOLERANCE);

  /** Reads the {@link #FLAGS}, and loads the solvers. */
  static BenchRequest of(Arguments args, Streams streams) {
    List<Job> jobs = jobs(args);
    SolverFinder finder = new SolverFinder(args, streams);
    List<NamedSolver> solvers = args.read(SOLVERS, finder::findAll).orElseGet(NamedSolver::builtIn);
    require(!jobs.isEmpty() && !solvers.isEmpty(), "an empty list leaves nothing to measure");
    List<Jvm> jvms =
        args.has(JVMS) ? args.get(JVMS).stream().distinct().toList() : List.of(Jvm.THIS);

    Optional<NamedSolver> baseline = baseline(args, finder);
    if (baseline.isEmpty()) {
      return new BenchRequest(jobs, solvers, jvms, schedule(args, job -> false), Optional.empty());
    }
    List<NamedSolver> joined = withFirst(baseline.get(), solvers);
    require(
        joined.size() * jvms.size() > 1,
        "%s: it needs another solver or JVM to hold against it",
        BASELINE);
    Guard guard = new Guard(Contender.of(baseline.get(), jvms.get(0)), args.get(TOLERANCE));
    return new BenchRequest(
        jobs, joined, jvms, schedule(args, guard::isUndecided), Optional.of(guard));
  }

  /** What a race of this request has found so far. */
  Results results(Race race) {
    return new Results(race.results(), race.load(), guard);
  }

  private static Optional<NamedSolver> baseline(Arguments args, SolverFinder finder) {
    if (!args.has(BASELINE)) {
      require(!args.has(TOLERANCE), "%s: it needs a %s", TOLERANCE, BASELINE);
      return Optional.empty();
    }
    boolean fewRounds =
        args.get(ROUNDS).filter(rounds -> rounds < Schedule.FEWEST_ROUNDS).isPresent();
    require(
        !args.get(QUICK) && !fewRounds,
        "%s: it needs an interval: three rounds or more, and no %s",
        BASELINE,
        QUICK);
    return args.read(BASELINE, finder::find);
  }

  /** The solvers with this one in front, whether it was among them or not. */
  private static List<NamedSolver> withFirst(NamedSolver first, List<NamedSolver> solvers) {
    Stream<NamedSolver> others =
        solvers.stream().filter(other -> !other.name().equals(first.name()));
    return Stream.concat(Stream.of(first), others).toList();
  }

  private static Schedule schedule(Arguments args, Predicate<JobResult> undecided) {
    Optional<Integer> rounds = args.get(ROUNDS);
    if (rounds.isPresent()) {
      return new Schedule.Fixed(rounds.get());
    }
    return args.get(QUICK) ? new Schedule.Fixed(1) : new Schedule.Timed(undecided);
  }

  private static List<Job> jobs(Arguments args) {
    List<Sink> sinks = args.get(SINKS);
    Set<Job> jobs = new LinkedHashSet<>();
    for (BenchFormat format : args.get(FORMATS)) {
      for (Task task : format.tasks(sinks)) {
        heights(format, args).forEach(disks -> jobs.add(new Job(task, disks)));
      }
    }
    return List.copyOf(jobs);
  }

  /** The heights that were given, or else those of the default that this format allows. */
  private static List<Integer> heights(BenchFormat format, Arguments args) {
    int most = format.mostDisks();
    if (args.has(DISKS)) {
      for (int disks : args.get(DISKS)) {
        String reason = "%s: expected 1 to %s disks for %s, found '%s'";
        require(disks <= most, reason, DISKS, most, format, disks);
      }
    } else if (args.get(QUICK)) {
      return List.of(Math.min(most, QUICK_DISKS));
    }
    return args.get(DISKS).stream().filter(disks -> disks <= most).toList();
  }
}
