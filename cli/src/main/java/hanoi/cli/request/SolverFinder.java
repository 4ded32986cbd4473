package hanoi.cli.request;

import hanoi.cli.args.Arguments;
import hanoi.cli.args.Flag;
import hanoi.cli.args.Value;
import hanoi.cli.io.ExitCode;
import hanoi.cli.io.Failure;
import hanoi.cli.io.Streams;
import hanoi.core.Solvers;
import hanoi.core.plugin.NamedSolver;
import hanoi.formats.text.BadInputException;
import hanoi.formats.words.Words;
import java.io.File;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/** Turns the names of solvers into solvers, with {@code --classpath} for a class. */
public record SolverFinder(Arguments args, Streams streams) {
  private static final List<Solvers> BUILT_IN = List.of(Solvers.values());

  /** The name of a built-in solver, or of the user's own. */
  public static final Value<String> NAME = Value.suggesting(BUILT_IN, name -> name);

  public static final Flag<Optional<String>> CLASSPATH =
      Flag.option("classpath", "PATH", Value.text())
          .help("The folders and jars that hold your solver's class, or that it needs.")
          .optional();

  /** The solvers of these names, each once. */
  public List<NamedSolver> findAll(List<String> names) {
    Map<String, NamedSolver> byName = new LinkedHashMap<>();
    for (NamedSolver solver : names.stream().map(this::find).toList()) {
      if (byName.putIfAbsent(solver.name(), solver) != null && !solver.isBuiltIn()) {
        String name = Words.quote(solver.name());
        streams.note(name + " is named twice and runs once; name each build as CLASS@PATH");
      }
    }
    return List.copyOf(byName.values());
  }

  /** Loads a solver, whose sources and class path become inputs of the run. */
  public NamedSolver find(String name) {
    String classpath = args.get(CLASSPATH).orElse("");
    String path = NamedSolver.pathOf(name, classpath);
    // A plain word with nowhere to look for it is a misspelt built-in name, and no class.
    if (path.isEmpty() && !name.contains(".")) {
      return NamedSolver.of(Value.oneOf(BUILT_IN, "solver").parse(name));
    }
    for (String entry : StringUtils.split(path, File.pathSeparatorChar)) {
      streams.inputs().add(Path.of(entry));
    }
    SolverGuard.watch(name, ExitCode.BAD_INPUT, streams);
    try {
      return NamedSolver.of(name, classpath, streams.inputs()::add);
    } catch (IllegalArgumentException e) {
      boolean lost = path.isEmpty() && e.getCause() instanceof ClassNotFoundException;
      throw new BadInputException(
          Failure.reason(e) + (lost ? "; say where it is with --classpath or CLASS@PATH" : ""));
    }
  }
}
