package hanoi.cli;

import hanoi.bench.Sink;
import hanoi.bench.report.Chart;
import hanoi.bench.report.Guard;
import hanoi.bench.report.JmhFile;
import hanoi.bench.report.Ranking;
import hanoi.bench.report.Summary;
import hanoi.bench.report.Table;
import hanoi.bench.run.Job;
import hanoi.bench.run.MachineLock;
import hanoi.bench.run.Race;
import hanoi.bench.run.Schedule;
import hanoi.cli.io.Destination;
import hanoi.cli.io.Failure;
import hanoi.cli.io.Streams;
import hanoi.core.outside.NamedSolver;
import hanoi.formats.BadInputException;
import hanoi.formats.Format;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.lang3.Strings;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code hanoi bench}. */
@Command(
    header = "Compares the solvers, the block path and a textbook program under JMH.",
    description = "With no flags it takes five to six minutes. Progress goes to standard error.",
    footer = {
      "%nExamples:",
      "  hanoi bench --quick",
      "  hanoi bench --solver recursive,com.example.Mine@classes",
      "  hanoi bench --format none --disks 16..25 --chart speed.png",
      "  hanoi bench --disks 20 --solver Mine@new.jar --baseline Mine@old.jar"
    })
public final class BenchCommand implements Action {

  private static final String NO_FORMAT = "none";
  private static final int QUICK_DISKS = 20;
  private static final int MAX_DISKS = 25;
  private static final int MAX_BOARD_DISKS = 16;
  private static final int MAX_ROUNDS = 1000;

  private static final int TOLERANCE = 5;

  @Option(
      names = "--disks",
      split = ",",
      paramLabel = "N|A..B",
      description = "Tower heights, up to 25, or 16 for board (default: the two tallest).")
  List<String> disks = List.of();

  @Option(
      names = "--solver",
      split = ",",
      paramLabel = "SOLVER",
      completionCandidates = SolverOptions.Names.class,
      description =
          "Some of ${COMPLETION-CANDIDATES}, and your own CLASS or CLASS@PATH (default: the built-in ones).")
  @Nullable List<String> names;

  @Mixin SolverOptions solvers;

  @Option(
      names = "--format",
      split = ",",
      paramLabel = "FORMAT",
      description =
          "The judges' formats, or none to generate moves without writing them (default: none,peg,plate).")
  List<String> formats = List.of(NO_FORMAT, "peg", "plate");

  @Option(
      names = "--sink",
      split = ",",
      paramLabel = "SINK",
      converter = SinkChoice.class,
      description = "Some of ${COMPLETION-CANDIDATES} (default: memory).")
  List<Sink> sinks = List.of(Sink.MEMORY);

  @Option(
      names = "--rounds",
      paramLabel = "R",
      description =
          "How often each solver is measured (default: as often as fits in a minute per job, or once with --quick).")
  @Nullable String rounds;

  @Option(
      names = "--quick",
      description = "One round, with 20 disks: a rough look in under 30 seconds.")
  boolean quick;

  @Option(
      names = "--baseline",
      paramLabel = "SOLVER",
      completionCandidates = SolverOptions.Names.class,
      description =
          "Take the ratios against this solver, and exit 1 if another is slower. Without --rounds, a job that is too close to call gets up to three minutes.")
  @Nullable String baselineName;

  @Option(
      names = "--tolerance",
      paramLabel = "PERCENT",
      description =
          "How much slower than the baseline a solver may be (default: " + TOLERANCE + ").")
  @Nullable String tolerance;

  @Option(
      names = "--json",
      paramLabel = "FILE",
      description =
          "Save the table's figures and 99%% errors in JMH's format, in towers per second. Each round is a fork, with its figure as the only sample.")
  @Nullable String json;

  @Option(
      names = "--summary",
      paramLabel = "FILE",
      description = "Save the figures for a dashboard.")
  @Nullable String summary;

  @Option(
      names = "--chart",
      paramLabel = "FILE.png",
      description = "Save a chart: bars or, for three heights or more, speed against height.")
  @Nullable String chart;

  static final class SinkChoice implements ITypeConverter<Sink> {
    @Override
    public Sink convert(String name) {
      return new Choice<>("sink", List.of(Sink.values())).convert(name);
    }
  }

  @Override
  public int run(Streams streams) throws IOException {
    List<Job> jobs = formats.stream().flatMap(this::jobs).distinct().toList();
    List<NamedSolver> field = field(streams);
    if (jobs.isEmpty() || field.isEmpty()) {
      throw new BadInputException("an empty list leaves nothing to measure");
    }
    String baseline = joinBaseline(field, streams);
    double percent = tolerance();
    Guard guard = baseline == null ? null : new Guard(baseline, percent);
    Race race = new Race(jobs, schedule(guard), Race.TIMEOUT);
    // The files, the font and the JVM are tried first, so that a mistake shows before the long run.
    Map<String, Supplier<Destination>> unopened = prepareFiles(streams);
    if (chart != null) {
      Chart.requireFont();
    }
    Race.requireJvm();
    MachineLock lock = new MachineLock(() -> printTable(rankings(race, baseline), streams));
    Map<String, Destination> files = new HashMap<>();
    try {
      try (lock) {
        for (NamedSolver solver : field) {
          race.enter(SolverGuard.enlist(solver, streams));
        }
        SolverGuard.dismiss();
        unopened.forEach((flag, file) -> files.put(flag, file.get()));
        race.run(streams.err()::println);
      }
      List<Ranking> rankings = rankings(race, baseline);
      printTable(rankings, streams);
      for (Map.Entry<String, Destination> file : files.entrySet()) {
        file.getValue().save(contents(file.getKey(), rankings));
      }
    } finally {
      files.values().forEach(Destination::close);
    }
    return guard == null ? Action.DONE : printVerdicts(guard, race, streams);
  }

  private Map<String, Supplier<Destination>> prepareFiles(Streams streams) {
    Map<String, String> named = new LinkedHashMap<>();
    named.compute("--json", (flag, none) -> json);
    named.compute("--summary", (flag, none) -> summary);
    named.compute("--chart", (flag, none) -> chart);
    Map<Path, String> flagOfFile = new HashMap<>();
    Map<String, Supplier<Destination>> files = new HashMap<>();
    named.forEach(
        (flag, file) -> {
          String other = flagOfFile.put(Path.of(file).toAbsolutePath().normalize(), flag);
          if (other != null) {
            throw new BadInputException(other + " and " + flag + " name the same file");
          }
          files.put(flag, Destination.prepare(file, streams));
        });
    return files;
  }

  private static byte[] contents(String flag, List<Ranking> rankings) throws IOException {
    return switch (flag) {
      case "--json" -> JmhFile.of(rankings);
      case "--summary" -> Summary.of(rankings);
      default -> Chart.png(rankings);
    };
  }

  private static int printVerdicts(Guard guard, Race race, Streams streams) {
    List<Guard.Verdict> verdicts = race.results().stream().flatMap(guard::verdicts).toList();
    streams.print("\n");
    verdicts.forEach(verdict -> streams.print(verdict.sentence() + "\n"));
    return verdicts.stream().allMatch(Guard.Verdict::passes) ? Action.DONE : Failure.NEGATIVE;
  }

  private static List<Ranking> rankings(Race race, @Nullable String baseline) {
    return race.results().stream().map(result -> new Ranking(result, baseline)).toList();
  }

  private static void printTable(List<Ranking> rankings, Streams streams) {
    if (!rankings.isEmpty()) {
      streams.print(Table.of(rankings));
    }
  }

  private List<NamedSolver> field(Streams streams) {
    return new ArrayList<>(names == null ? NamedSolver.builtIn() : solvers.resolve(names, streams));
  }

  /** Adds the baseline to the field, if there is one, and gives its name. */
  private @Nullable String joinBaseline(List<NamedSolver> field, Streams streams) {
    String name = baselineName;
    if (name == null) {
      return null;
    }
    if (quick || (rounds != null && rounds(rounds) < Schedule.FEWEST_ROUNDS)) {
      throw Flags.refusal(
          "--baseline", "it needs an interval: three rounds or more, and no --quick");
    }
    NamedSolver baseline = Flags.blaming("--baseline", () -> solvers.resolve(name, streams));
    field.removeIf(solver -> solver.name().equals(baseline.name()));
    if (field.isEmpty()) {
      throw Flags.refusal("--baseline", "it needs another solver to hold against it");
    }
    field.add(0, baseline);
    return baseline.name();
  }

  private Schedule schedule(@Nullable Guard guard) {
    if (rounds != null) {
      return Schedule.fixed(rounds(rounds));
    }
    return quick
        ? Schedule.fixed(1)
        : Schedule.timed(job -> guard != null && guard.isUndecided(job));
  }

  private static int rounds(String number) {
    return Flags.number("--rounds", number, 1, MAX_ROUNDS, "rounds");
  }

  private double tolerance() {
    if (tolerance == null) {
      return TOLERANCE;
    }
    if (baselineName == null) {
      throw Flags.refusal("--tolerance", "it needs a --baseline");
    }
    return Flags.decimal("--tolerance", Strings.CS.removeEnd(tolerance, "%"), 0, 99, "percent");
  }

  private Stream<Job> jobs(String formatName) {
    List<Object> choices =
        Stream.<Object>concat(
                Stream.of(Format.values()).filter(Format::hasJudge), Stream.of(NO_FORMAT))
            .toList();
    Object chosen =
        Flags.blaming("--format", () -> new Choice<>("format", choices).convert(formatName));
    if (chosen instanceof Format format) {
      return heights(format == Format.BOARD ? MAX_BOARD_DISKS : MAX_DISKS, formatName)
          .flatMap(height -> sinks.stream().map(sink -> new Job.Writing(format, height, sink)));
    }
    return heights(MAX_DISKS, formatName).map(Job.Generating::new);
  }

  private Stream<Integer> heights(int tallest, String formatName) {
    // A solver's speed depends on the parity of the height, so the default has one of each.
    String usual = quick ? "" + Math.min(tallest, QUICK_DISKS) : (tallest - 1) + ".." + tallest;
    return (disks.isEmpty() ? Stream.of(usual) : disks.stream())
        .flatMap(
            range -> Flags.range("--disks", range, 1, tallest, "disks for " + formatName).boxed());
  }
}
