package hanoi.cli;

import static hanoi.cli.Values.require;

import hanoi.bench.Sink;
import hanoi.bench.report.Guard;
import hanoi.bench.report.Ranking;
import hanoi.bench.run.Job;
import hanoi.bench.run.Jvm;
import hanoi.bench.run.Race;
import hanoi.bench.run.Schedule;
import hanoi.cli.io.Streams;
import hanoi.core.plugin.NamedSolver;
import hanoi.formats.Format;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.Strings;
import org.jspecify.annotations.Nullable;

/**
 * A race as the flags of {@code bench} ask for it.
 *
 * @param guard null without a baseline
 */
record BenchRequest(
    List<Job> jobs,
    List<NamedSolver> solvers,
    List<Jvm> jvms,
    Schedule schedule,
    @Nullable Guard guard) {

  static final List<Sink> SINKS = List.of(Sink.values());

  /** The judges' formats, and the word for writing nothing. */
  static final List<Object> FORMATS =
      Stream.<Object>concat(Stream.of(Format.values()).filter(Format::hasJudge), Stream.of("none"))
          .toList();

  private static final int QUICK_DISKS = 20;
  private static final int MAX_DISKS = 25;
  private static final int MAX_BOARD_DISKS = 16;
  private static final int MAX_ROUNDS = 1000;
  private static final double TOLERANCE = 5;

  static BenchRequest of(Arguments args, Streams streams) {
    List<Sink> sinks = args.readAll("sink", "memory", name -> Values.choice("sink", SINKS, name));
    List<Job> jobs =
        args
            .readAll("format", "none,peg,plate", name -> Values.choice("format", FORMATS, name))
            .stream()
            .flatMap(format -> jobs(format, sinks, args))
            .distinct()
            .toList();
    SolverFinder finder = new SolverFinder(args, streams);
    List<NamedSolver> solvers =
        new ArrayList<>(args.has("solver") ? finder.listed() : NamedSolver.builtIn());
    require(!jobs.isEmpty() && !solvers.isEmpty(), "an empty list leaves nothing to measure");
    List<Jvm> jvms =
        args.all("jvm", "").stream().map(String::strip).distinct().map(Jvm::new).toList();
    int rounds = args.number("rounds", 1, 1, MAX_ROUNDS, "rounds");
    boolean counted = args.has("rounds") || args.has("quick");
    boolean brief = args.has("quick") || (counted && rounds < Schedule.FEWEST_ROUNDS);
    require(
        !args.has("baseline") || !brief,
        "--baseline: it needs an interval: three rounds or more, and no --quick");
    require(args.has("baseline") || !args.has("tolerance"), "--tolerance: it needs a --baseline");
    Guard guard =
        args.has("baseline") ? join(finder.namedBy("baseline"), solvers, jvms, args) : null;
    Schedule timed = Schedule.timed(job -> guard != null && guard.isUndecided(job));
    return new BenchRequest(
        jobs, List.copyOf(solvers), jvms, counted ? Schedule.fixed(rounds) : timed, guard);
  }

  List<Ranking> rankings(Race race) {
    String baseline = guard == null ? null : guard.baseline();
    return race.results().stream().map(result -> new Ranking(result, baseline)).toList();
  }

  /** Adds the baseline to the solvers. It is that solver under the first JVM. */
  private static Guard join(
      NamedSolver baseline, List<NamedSolver> solvers, List<Jvm> jvms, Arguments args) {
    solvers.removeIf(solver -> solver.name().equals(baseline.name()));
    solvers.add(0, baseline);
    require(
        solvers.size() * jvms.size() > 1,
        "--baseline: it needs another solver or JVM to hold against it");
    Function<String, Double> percent =
        text -> Values.decimal(Strings.CS.removeEnd(text, "%"), 0, 99, "percent");
    return new Guard(
        jvms.get(0).label(baseline.name()), args.read("tolerance", TOLERANCE, percent));
  }

  private static Stream<Job> jobs(Object format, List<Sink> sinks, Arguments args) {
    int tallest = format == Format.BOARD ? MAX_BOARD_DISKS : MAX_DISKS;
    // A solver's speed depends on the parity of the height, so the default has one of each.
    String usual =
        args.has("quick") ? "" + Math.min(tallest, QUICK_DISKS) : (tallest - 1) + ".." + tallest;
    Stream<Integer> heights =
        args
            .readAll(
                "disks", usual, range -> Values.range(range, 1, tallest, "disks for " + format))
            .stream()
            .flatMap(IntStream::boxed);
    return format instanceof Format written
        ? heights.flatMap(
            disks -> sinks.stream().map(sink -> new Job.Writing(written, disks, sink)))
        : heights.map(Job.Generating::new);
  }
}
