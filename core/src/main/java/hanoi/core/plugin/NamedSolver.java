package hanoi.core.plugin;

import hanoi.core.Solver;
import hanoi.core.Solvers;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Validate;

/**
 * A solver under the name that a user gave it.
 *
 * @param name a built-in name, FILE.java, CLASS or CLASS@PATH
 * @param fullName the name by which another JVM finds it, with no class path to look in
 */
public record NamedSolver(String name, String fullName, Solver solver) {

  /** The solvers that come with Hanoi. */
  public static List<NamedSolver> builtIn() {
    List<NamedSolver> solvers = new ArrayList<>();
    for (Solvers solver : Solvers.values()) {
      solvers.add(of(solver));
    }
    return solvers;
  }

  /** A solver that comes with Hanoi. */
  public static NamedSolver of(Solvers solver) {
    return new NamedSolver(solver.toString(), solver.name(), solver);
  }

  /**
   * A source file's class, or the class of exactly this name on its path; or else, for a name
   * without a path of its own, a built-in solver in any case or a class of this JVM.
   *
   * @throws IllegalArgumentException if no solver can be made of that name
   * @throws java.io.UncheckedIOException if a source file's classes cannot be written
   */
  public static NamedSolver of(String name, String classpath) {
    return of(name, classpath, source -> {});
  }

  /**
   * Finds a solver as {@link #of(String, String)} does.
   *
   * @param sources is told each source file that is compiled for it
   */
  public static NamedSolver of(String name, String classpath, Consumer<Path> sources) {
    if (name.endsWith(SourceFile.SUFFIX)) {
      NamedSolver compiled = of(SourceFile.compile(name, classpath, sources), "");
      return new NamedSolver(name, compiled.fullName, compiled.solver);
    }
    String className = StringUtils.substringBefore(name, '@');
    String path = pathOf(name, classpath);
    SolverLoader loader = new SolverLoader(path);
    if (loader.holds(className)) {
      return new NamedSolver(name, className + "@" + path, loader.make(className));
    }
    Validate.isTrue(className.equals(name), "there is no class '%s' in %s", className, path);
    for (NamedSolver solver : builtIn()) {
      if (solver.name.equalsIgnoreCase(name)) {
        return solver;
      }
    }
    return new NamedSolver(name, name, loader.make(name));
  }

  /** The files and folders from which a name is loaded, as a class path. */
  public static String pathOf(String name, String classpath) {
    if (name.endsWith(SourceFile.SUFFIX)) {
      return name + File.pathSeparator + classpath;
    }
    return name.contains("@") ? StringUtils.substringAfter(name, '@') : classpath;
  }

  /** Whether this is one of the built-in solvers, whose moves need no checking. */
  public boolean isBuiltIn() {
    return solver instanceof Solvers;
  }

  /** The solver, but its first wrong move is a {@link WrongSolverException}. */
  public Solver watched() {
    return new WatchedSolver(name, solver);
  }
}
