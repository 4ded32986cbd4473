package hanoi.cli;

import static hanoi.cli.Values.require;

import hanoi.bench.report.Chart;
import hanoi.bench.report.Guard;
import hanoi.bench.report.JmhFile;
import hanoi.bench.report.Ranking;
import hanoi.bench.report.Summary;
import hanoi.bench.report.Table;
import hanoi.bench.run.Jvm;
import hanoi.bench.run.MachineLock;
import hanoi.bench.run.Race;
import hanoi.cli.io.Destination;
import hanoi.cli.io.ExitCode;
import hanoi.cli.io.Streams;
import hanoi.core.plugin.NamedSolver;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** {@code hanoi bench}. */
record BenchCommand(Arguments args, Streams streams) {
  ExitCode run() throws IOException {
    BenchRequest request = BenchRequest.of(args, streams);
    Race race = new Race(request.jobs(), request.schedule(), Race.TIMEOUT);
    // The files, the font and the JVMs are tried first, so that a mistake shows at once.
    Map<String, Supplier<Destination>> unopened = prepareFiles();
    if (args.has("chart")) {
      Chart.prepare();
    }
    request.jvms().forEach(Jvm::requireStart);
    MachineLock lock = new MachineLock(() -> printTable(request.rankings(race)));
    Map<String, Destination> files = new TreeMap<>();
    try {
      try (lock) {
        for (NamedSolver solver : request.solvers()) {
          race.enter(SolverGuard.watch(solver, streams), request.jvms());
        }
        SolverGuard.stopWatching();
        unopened.forEach((flag, file) -> files.put(flag, file.get()));
        race.run(streams.err()::println);
      }
      printTable(request.rankings(race));
      for (Map.Entry<String, Destination> file : files.entrySet()) {
        file.getValue().save(contents(file.getKey(), request.rankings(race)));
      }
    } finally {
      files.values().forEach(Destination::close);
    }
    Guard guard = request.guard();
    return guard == null ? ExitCode.DONE : printVerdicts(guard, race);
  }

  private Map<String, Supplier<Destination>> prepareFiles() {
    Map<Path, String> flagOfFile = new HashMap<>();
    Map<String, Supplier<Destination>> files = new HashMap<>();
    for (String flag : Stream.of("json", "summary", "chart").filter(args::has).toList()) {
      String other = flagOfFile.put(Path.of(args.text(flag)).toAbsolutePath().normalize(), flag);
      require(other == null, "--%s and --%s name the same file", other, flag);
      files.put(flag, Destination.prepare(args.text(flag), streams));
    }
    return files;
  }

  private static byte[] contents(String flag, List<Ranking> rankings) throws IOException {
    return switch (flag) {
      case "json" -> JmhFile.of(rankings);
      case "summary" -> Summary.of(rankings);
      default -> Chart.png(rankings);
    };
  }

  private void printTable(List<Ranking> rankings) {
    if (!rankings.isEmpty()) {
      streams.print(Table.of(rankings));
    }
  }

  private ExitCode printVerdicts(Guard guard, Race race) {
    List<Guard.Verdict> verdicts = race.results().stream().flatMap(guard::verdicts).toList();
    verdicts.forEach(verdict -> streams.print("\n" + verdict.sentence()));
    streams.print("\n");
    return verdicts.stream().allMatch(Guard.Verdict::passes) ? ExitCode.DONE : ExitCode.NEGATIVE;
  }
}
