package hanoi.cli.command;

import hanoi.bench.Contender;
import hanoi.bench.Shootout;
import hanoi.bench.Sink;
import hanoi.bench.Workload;
import hanoi.cli.io.Destination;
import hanoi.cli.io.Destinations;
import hanoi.cli.io.Exit;
import hanoi.cli.io.Streams;
import hanoi.cli.option.Choice;
import hanoi.cli.option.Flags;
import hanoi.cli.option.SolverOptions;
import hanoi.core.Solvers;
import hanoi.formats.BadInputException;
import hanoi.formats.Format;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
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
      "  hanoi bench --solver recursive,com.example.Mine --classpath classes",
      "  hanoi bench --format none,cses --disks 20 --chart speed.png"
    })
public final class BenchCommand implements Action {
  private static final String NO_FORMAT = "none";
  private static final int QUICK_DISKS = 20;
  private static final int ROUNDS = 24;
  private static final int MAX_ROUNDS = 1000;

  @Option(
      names = "--disks",
      split = ",",
      paramLabel = "N",
      description = "Tower heights, up to 25, or 16 for board (default: the tallest).")
  List<String> disks = List.of();

  @Option(
      names = "--solver",
      split = ",",
      paramLabel = "SOLVER",
      completionCandidates = SolverOptions.Names.class,
      description =
          "Some of ${COMPLETION-CANDIDATES}, and your own classes (default: the built-in ones).")
  List<String> names = Stream.of(Solvers.values()).map(Solvers::toString).toList();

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
          "How often each solver is measured (default: " + ROUNDS + ", or 1 with --quick).")
  @Nullable String rounds;

  @Option(names = "--quick", description = "A rough look in under 30 seconds, with 20 disks.")
  boolean quick;

  @Option(names = "--json", paramLabel = "FILE", description = "Save JMH's own result file.")
  @Nullable String json;

  @Option(names = "--chart", paramLabel = "FILE.png", description = "Save a bar chart.")
  @Nullable String chart;

  static final class SinkChoice implements ITypeConverter<Sink> {
    @Override
    public Sink convert(String name) {
      return new Choice<>("sink", List.of(Sink.values())).convert(name);
    }
  }

  @Override
  public int run(Streams streams) throws IOException {
    List<Workload> workloads = formats.stream().flatMap(this::workloads).distinct().toList();
    if (workloads.isEmpty() || names.isEmpty()) {
      throw new BadInputException("an empty list leaves nothing to measure");
    }
    List<Contender> contenders =
        solvers.resolve(names, streams).stream().map(Contender::of).toList();
    contenders.forEach(contender -> SolverOptions.enlist(contender.player(), streams));
    int total = rounds();
    requireTwoFiles();
    // All is tried first, so that a bad path or a missing font costs no five minutes.
    Supplier<Destination> forJson = json == null ? null : Destinations.prepare(json, streams);
    Supplier<Destination> forChart = chart == null ? null : Destinations.prepare(chart, streams);
    if (chart != null) {
      Shootout.requireChart();
    }
    try (Destination jsonFile = forJson == null ? null : forJson.get();
        Destination chartFile = forChart == null ? null : forChart.get()) {
      Shootout shootout = new Shootout(workloads, contenders, quick);
      shootout.run(total, streams.err()::println);
      streams.print(shootout.table());
      if (jsonFile != null) {
        jsonFile.save(shootout.json());
      }
      if (chartFile != null) {
        chartFile.save(shootout.chart());
      }
    }
    return Exit.DONE;
  }

  private int rounds() {
    int usual = quick ? 1 : ROUNDS;
    return rounds == null ? usual : Flags.number("--rounds", rounds, 1, MAX_ROUNDS, "rounds");
  }

  private void requireTwoFiles() {
    if (json != null
        && chart != null
        && Path.of(json).normalize().equals(Path.of(chart).normalize())) {
      throw new BadInputException("--json and --chart name the same file");
    }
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

  private Stream<Workload> workloads(String formatName) {
    Format format = format(formatName);
    int tallest = Workload.maxDisks(format);
    List<Integer> heights =
        disks.isEmpty()
            ? List.of(quick ? Math.min(tallest, QUICK_DISKS) : tallest)
            : disks.stream()
                .map(word -> Flags.number("--disks", word, 1, tallest, "disks for " + formatName))
                .toList();

    return heights.stream()
        .flatMap(height -> sinks.stream().map(sink -> new Workload(format, height, sink)));
  }
}
