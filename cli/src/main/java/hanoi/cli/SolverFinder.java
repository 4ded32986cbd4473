package hanoi.cli;

import hanoi.cli.io.ExitCode;
import hanoi.cli.io.Failure;
import hanoi.cli.io.Streams;
import hanoi.core.Solvers;
import hanoi.core.plugin.NamedSolver;
import hanoi.formats.text.BadInputException;
import hanoi.formats.text.Words;
import java.io.File;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;

/** Turns the words of {@code --solver} into solvers, with {@code --classpath} for a class. */
record SolverFinder(Arguments args, Streams streams) {

  /** The solvers of the flag's list, each once. */
  List<NamedSolver> listed() {
    Map<String, NamedSolver> byName = new LinkedHashMap<>();
    for (NamedSolver solver : args.readAll("solver", "", this::find)) {
      if (byName.putIfAbsent(solver.name(), solver) != null && !solver.isBuiltIn()) {
        String name = Words.quote(solver.name());
        streams.note(name + " is named twice and runs once; name each build as CLASS@PATH");
      }
    }
    return List.copyOf(byName.values());
  }

  /** The one solver that a flag names. */
  NamedSolver namedBy(String flag) {
    return Values.naming(args.label(flag), () -> find(args.text(flag)));
  }

  /** Loads a solver, whose sources and class path become inputs of the run. */
  private NamedSolver find(String name) {
    String path = NamedSolver.pathOf(name, args.text("classpath"));
    // A plain word with nowhere to look for it is a misspelt built-in name, and no class.
    if (path.isEmpty() && !name.contains(".")) {
      return NamedSolver.of(Values.choice("solver", List.of(Solvers.values()), name));
    }
    for (String entry : StringUtils.split(path, File.pathSeparatorChar)) {
      streams.inputs().add(Path.of(entry));
    }
    SolverGuard.watch(name, ExitCode.BAD_INPUT, streams);
    try {
      return NamedSolver.of(name, args.text("classpath"), streams.inputs()::add);
    } catch (IllegalArgumentException e) {
      boolean lost = path.isEmpty() && e.getCause() instanceof ClassNotFoundException;
      throw new BadInputException(
          Failure.reason(e) + (lost ? "; say where it is with --classpath or CLASS@PATH" : ""));
    }
  }
}
