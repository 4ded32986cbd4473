package hanoi.cli;

import hanoi.cli.io.Failure;
import hanoi.cli.io.Streams;
import hanoi.core.Solvers;
import hanoi.core.outside.NamedSolver;
import hanoi.formats.BadInputException;
import hanoi.formats.Words;
import java.io.File;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import picocli.CommandLine.Option;

/** Turns the words of {@code --solver} into solvers, with {@code --classpath} for a class. */
public final class SolverOptions {
  @Option(
      names = "--classpath",
      paramLabel = "PATH",
      description = "The folder or jar that holds the class of your own solver.")
  String classpath = "";

  /** The built-in names, for help and completion. */
  public static final class Names implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Stream.of(Solvers.values()).map(Solvers::toString).iterator();
    }
  }

  /** The solvers of these names, each once. */
  public List<NamedSolver> resolve(List<String> names, Streams streams) {
    Map<String, NamedSolver> byName = new LinkedHashMap<>();
    for (String name : names) {
      NamedSolver solver = Flags.blaming("--solver", () -> resolve(name, streams));
      if (byName.putIfAbsent(solver.name(), solver) != null && !solver.isBuiltIn()) {
        streams.note(
            Words.quote(name) + " is named twice and runs once; name each build as CLASS@PATH");
      }
    }
    return List.copyOf(byName.values());
  }

  /** Loads one solver, whose class path becomes an input of the run. */
  public NamedSolver resolve(String name, Streams streams) {
    String path = NamedSolver.pathOf(name, classpath);
    // A plain word with nowhere to look for it is a misspelt built-in name, and no class.
    if (path.isEmpty() && !name.contains(".")) {
      return NamedSolver.of(new Choice<>("solver", List.of(Solvers.values())).convert(name));
    }
    for (String entry : StringUtils.split(path, File.pathSeparatorChar)) {
      streams.inputs().add(Path.of(entry));
    }
    SolverGuard.suspect(name, Failure.BAD_INPUT, streams);
    try {
      return NamedSolver.of(name, classpath);
    } catch (IllegalArgumentException e) {
      boolean lost = path.isEmpty() && e.getCause() instanceof ClassNotFoundException;
      throw new BadInputException(
          Failure.reason(e) + (lost ? "; say where it is with --classpath or CLASS@PATH" : ""));
    }
  }
}
