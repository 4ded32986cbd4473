package hanoi.cli.command;

import hanoi.bench.Sink;
import hanoi.bench.report.Report;
import hanoi.bench.run.Job;
import hanoi.bench.run.MachineLock;
import hanoi.bench.run.Race;
import hanoi.cli.io.Exit;
import hanoi.cli.io.ResultFiles;
import hanoi.cli.io.SolverGuard;
import hanoi.cli.io.Streams;
import hanoi.cli.option.Choice;
import hanoi.cli.option.Flags;
import hanoi.cli.option.SolverOptions;
import hanoi.core.outside.NamedSolver;
import hanoi.formats.BadInputException;
import hanoi.formats.Format;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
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

  @Option(names = "--quick", description = "A rough look in under 30 seconds, with 20 disks.")
  boolean quick;

  @Option(
      names = "--baseline",
      paramLabel = "SOLVER",
      completionCandidates = SolverOptions.Names.class,
      description = "Take the ratios against this solver, and exit 1 if another is surely slower.")
  @Nullable String baselineName;

  @Option(
      names = "--tolerance",
      paramLabel = "PERCENT",
      description =
          "How much slower than the baseline a solver may be (default: " + TOLERANCE + ").")
  @Nullable String tolerance;

  @Option(names = "--json", paramLabel = "FILE", description = "Save JMH's own result file.")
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
    List<Job> workloads = formats.stream().flatMap(this::workloads).distinct().toList();
    List<NamedSolver> field = field(streams);
    if (workloads.isEmpty() || field.isEmpty()) {
      throw new BadInputException("an empty list leaves nothing to measure");
    }
    String baseline = joinBaseline(field, streams);
    int total = rounds();
    double percent = tolerance();
    // The files and the font are tried first, so that a mistake shows before the long run.
    ResultFiles<Report> files = new ResultFiles<>(streams);
    files.add("--json", json, Report::json);
    files.add("--summary", summary, Report::summary);
    files.add("--chart", chart, Report::chart);
    if (chart != null) {
      Report.requireChart();
    }
    try (MachineLock track = new MachineLock();
        files) {
      Race race = track.race(workloads, quick);
      for (NamedSolver solver : field) {
        race.enter(SolverGuard.enlist(solver, streams));
      }
      SolverGuard.dismiss();
      files.open();
      Report report = new Report(race.run(total, streams.err()::println), baseline, quick);
      streams.print(report.table());
      files.save(report);
      List<String> regressions = baseline == null ? List.of() : report.regressions(percent);
      regressions.forEach(sentence -> streams.print(sentence + "\n"));
      return regressions.isEmpty() ? Exit.DONE : Exit.NEGATIVE;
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
    if (quick || (rounds != null && rounds() < Race.FEWEST_ROUNDS)) {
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

  private int rounds() {
    int usual = quick ? 1 : Race.BY_THE_CLOCK;
    return rounds == null ? usual : Flags.number("--rounds", rounds, 1, MAX_ROUNDS, "rounds");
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

  /** The judge's format with this name, or null for none. */
  private static @Nullable Format format(String name) {
    List<Object> choices =
        Stream.<Object>concat(
                Stream.of(Format.values()).filter(Format::hasJudge), Stream.of(NO_FORMAT))
            .toList();
    Object chosen = Flags.blaming("--format", () -> new Choice<>("format", choices).convert(name));
    return chosen instanceof Format format ? format : null;
  }

  private Stream<Job> workloads(String formatName) {
    Format format = format(formatName);
    int tallest = Job.maxDisks(format);
    // A solver's speed depends on the parity of the height, so the default has one of each.
    String usual = quick ? "" + Math.min(tallest, QUICK_DISKS) : (tallest - 1) + ".." + tallest;
    return (disks.isEmpty() ? Stream.of(usual) : disks.stream())
        .flatMap(
            range -> Flags.range("--disks", range, 1, tallest, "disks for " + formatName).boxed())
        .flatMap(height -> sinks.stream().map(sink -> new Job(format, height, sink)));
  }
}
