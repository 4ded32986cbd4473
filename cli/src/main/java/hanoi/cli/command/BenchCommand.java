package hanoi.cli.command;

import hanoi.bench.report.Chart;
import hanoi.bench.report.JmhFile;
import hanoi.bench.report.Report;
import hanoi.bench.report.Results;
import hanoi.bench.report.Summary;
import hanoi.bench.run.Jvm;
import hanoi.bench.run.MachineLock;
import hanoi.bench.run.Race;
import hanoi.bench.run.Timeouts;
import hanoi.cli.args.Arguments;
import hanoi.cli.args.Flag;
import hanoi.cli.args.Usage;
import hanoi.cli.args.Value;
import hanoi.cli.io.Destination;
import hanoi.cli.io.ExitCode;
import hanoi.cli.io.Streams;
import hanoi.cli.request.SolverGuard;
import hanoi.core.plugin.NamedSolver;
import hanoi.formats.text.BadInputException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.apache.commons.lang3.function.FailableFunction;

/** {@code hanoi bench}. */
public final class BenchCommand implements Command {
  private static final Flag<Optional<String>> JSON =
      Flag.option("json", "FILE", Value.text())
          .help(
              "Save the table's figures and 99% errors in JMH's format, in towers per second. Each"
                  + " round is a fork, with its figure as the only sample.")
          .optional();

  private static final Flag<Optional<String>> SUMMARY =
      Flag.option("summary", "FILE", Value.text())
          .help("Save the figures for a dashboard.")
          .optional();

  private static final Flag<Optional<String>> CHART =
      Flag.option("chart", "FILE.png", Chart::requireFitName)
          .help(
              "Save a chart of moves per second against the number of moves; bars for one or two heights.")
          .optional();

  /** A file that a flag asks for, and how its contents are made of the results. */
  private record ResultFile(
      Flag<Optional<String>> flag, FailableFunction<Results, byte[], IOException> contents) {}

  private static final List<ResultFile> FILES =
      List.of(
          new ResultFile(JSON, JmhFile::of),
          new ResultFile(SUMMARY, Summary::of),
          new ResultFile(CHART, Chart::png));

  @Override
  public Usage usage() {
    return new Usage("Compares the solvers, the block path and a textbook program under JMH.")
        .takes(BenchRequest.FLAGS)
        .takes(JSON, SUMMARY, CHART)
        .notes(
            """
            With no flags it takes under six minutes. The report is Markdown, with a conclusion for each
            format over all heights. Progress goes to standard error.
            """)
        .examples(
            """
            hanoi bench --chart speed.png > report.md
            hanoi bench --quick
            hanoi bench --solver recursive,Mine.java
            hanoi bench --format none --disks 16..25
            hanoi bench --disks 20 --solver Mine@new.jar --baseline Mine@old.jar
            hanoi bench --format none --disks 20 --jvm '' --jvm /opt/jdk-25 --jvm=-XX:-Inline
            """);
  }

  @Override
  public ExitCode run(Arguments args, Streams streams) throws IOException {
    BenchRequest request = BenchRequest.of(args, streams);
    Race race = new Race(request.jobs(), request.schedule(), Timeouts.DEFAULT);
    // The files, the font and the JVMs are tried first, so that a mistake shows at once.
    Map<ResultFile, Supplier<Destination>> unopened = prepareFiles(args, streams);
    if (args.has(CHART)) {
      Chart.prepare();
    }
    request.jvms().forEach(Jvm::requireStart);
    MachineLock lock = new MachineLock(() -> printRoundsSoFar(request.results(race), streams));
    Map<ResultFile, Destination> files = new LinkedHashMap<>();
    try {
      try (lock) {
        for (NamedSolver solver : request.solvers()) {
          race.enter(SolverGuard.watch(solver, streams), request.jvms());
        }
        SolverGuard.stopWatching();
        unopened.forEach((file, opener) -> files.put(file, opener.get()));
        race.run(streams::errorLine);
      }
      Results results = request.results(race);
      streams.print(Report.of(results));
      for (Map.Entry<ResultFile, Destination> file : files.entrySet()) {
        file.getValue().save(file.getKey().contents().apply(results));
      }
      return results.passes() ? ExitCode.DONE : ExitCode.NEGATIVE;
    } finally {
      files.values().forEach(Destination::close);
    }
  }

  private static Map<ResultFile, Supplier<Destination>> prepareFiles(
      Arguments args, Streams streams) {
    Map<Path, Flag<?>> flagOfPath = new HashMap<>();
    Map<ResultFile, Supplier<Destination>> files = new LinkedHashMap<>();
    for (ResultFile file : FILES) {
      Optional<String> name = args.get(file.flag());
      if (name.isPresent()) {
        Flag<?> other =
            flagOfPath.put(Path.of(name.get()).toAbsolutePath().normalize(), file.flag());
        if (other != null) {
          throw new BadInputException(other + " and " + file.flag() + " name the same file");
        }
        files.put(file, Destination.prepare(name.get(), streams));
      }
    }
    return files;
  }

  private static void printRoundsSoFar(Results results, Streams streams) {
    if (!results.jobs().isEmpty()) {
      streams.print(Report.ofUnfinished(results));
    }
  }
}
