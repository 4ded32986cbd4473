package hanoi.cli.command;

import static hanoi.cli.args.Refusals.require;

import hanoi.bench.Sink;
import hanoi.bench.report.Guard;
import hanoi.bench.report.Results;
import hanoi.bench.run.Contender;
import hanoi.bench.run.Job;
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
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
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

  /** A solver's speed depends on the parity of the height, so these are even and odd. */
  private static final List<Integer> DEFAULT_DISKS = List.of(10, 15, 20, 25);

  private static final int QUICK_DISKS = 20;
  private static final int MAX_DISKS = 25;
  private static final int MAX_BOARD_DISKS = 16;

  /**
   * A word of {@code --format}.
   *
   * @param written empty if the moves are only generated
   */
  private record Work(Optional<Format> written) {
    static final Work GENERATING = new Work(Optional.empty());

    static Work writing(Format format) {
      return new Work(Optional.of(format));
    }

    /** Writing each judge's format, and generating. */
    static List<Work> all() {
      Stream<Format> judges = Stream.of(Format.values()).filter(Format::hasJudge);
      return Stream.concat(judges.map(Work::writing), Stream.of(GENERATING)).toList();
    }

    /** Writing is a task for each sink, and generating is one. */
    List<Task> tasks(List<Sink> sinks) {
      if (written.isEmpty()) {
        return List.of(new Task.Generating());
      }
      return sinks.stream().<Task>map(sink -> new Task.Writing(written.get(), sink)).toList();
    }

    int mostDisks() {
      return written.equals(Optional.of(Format.BOARD)) ? MAX_BOARD_DISKS : MAX_DISKS;
    }

    @Override
    public String toString() {
      return written.map(Format::toString).orElse("none");
    }
  }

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
      Flag.option("disks", "N|A..B", Value.wholeNumbers(1, MAX_DISKS, "disks"))
          .help("Tower heights, up to %s, or %s for board.".formatted(MAX_DISKS, MAX_BOARD_DISKS))
          .orElse(DEFAULT_DISKS);

  private static final Flag<List<Work>> FORMATS =
      Flag.option("format", "FORMAT", Value.listOf(Value.oneOf(Work.all(), "format")))
          .help("What they write; none only generates the moves.")
          .orElse(List.of(Work.GENERATING, Work.writing(Format.PEG), Work.writing(Format.PLATE)));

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
    List<Sink> sinks = args.get(SINKS);
    List<Job> jobs =
        args.get(FORMATS).stream().flatMap(work -> jobs(work, sinks, args)).distinct().toList();
    SolverFinder finder = new SolverFinder(args, streams);
    List<NamedSolver> solvers =
        new ArrayList<>(args.read(SOLVERS, finder::findAll).orElseGet(NamedSolver::builtIn));
    require(!jobs.isEmpty() && !solvers.isEmpty(), "an empty list leaves nothing to measure");
    List<Jvm> jvms =
        args.has(JVMS) ? args.get(JVMS).stream().distinct().toList() : List.of(Jvm.THIS);
    int rounds = args.get(ROUNDS).orElse(1);
    boolean counted = args.has(ROUNDS) || args.get(QUICK);
    boolean brief = args.get(QUICK) || (counted && rounds < Schedule.FEWEST_ROUNDS);
    require(
        !args.has(BASELINE) || !brief,
        "--baseline: it needs an interval: three rounds or more, and no --quick");
    require(args.has(BASELINE) || !args.has(TOLERANCE), "--tolerance: it needs a --baseline");
    Optional<Guard> guard =
        args.read(BASELINE, finder::find).map(baseline -> join(baseline, solvers, jvms, args));
    Schedule timed = new Schedule.Timed(job -> guard.isPresent() && guard.get().isUndecided(job));
    return new BenchRequest(
        jobs, List.copyOf(solvers), jvms, counted ? new Schedule.Fixed(rounds) : timed, guard);
  }

  /** What a race of this request has found so far. */
  Results results(Race race) {
    return new Results(race.results(), race.load(), guard);
  }

  /** Adds the baseline to the solvers. It is that solver under the first JVM. */
  private static Guard join(
      NamedSolver baseline, List<NamedSolver> solvers, List<Jvm> jvms, Arguments args) {
    solvers.removeIf(solver -> solver.name().equals(baseline.name()));
    solvers.add(0, baseline);
    require(
        solvers.size() * jvms.size() > 1,
        "--baseline: it needs another solver or JVM to hold against it");
    return new Guard(Contender.of(baseline, jvms.get(0)), args.get(TOLERANCE));
  }

  private static Stream<Job> jobs(Work work, List<Sink> sinks, Arguments args) {
    return work.tasks(sinks).stream()
        .flatMap(task -> heights(work, args).stream().map(disks -> new Job(task, disks)));
  }

  /** The heights that were given, or else those of the default that this work allows. */
  private static List<Integer> heights(Work work, Arguments args) {
    int most = work.mostDisks();
    if (args.has(DISKS)) {
      for (int disks : args.get(DISKS)) {
        String reason = "%s: expected 1 to %s disks for %s, found '%s'";
        require(disks <= most, reason, DISKS, most, work, disks);
      }
    } else if (args.get(QUICK)) {
      return List.of(Math.min(most, QUICK_DISKS));
    }
    return args.get(DISKS).stream().filter(disks -> disks <= most).toList();
  }
}
