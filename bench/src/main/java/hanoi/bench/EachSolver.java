package hanoi.bench;

import hanoi.core.Solver;
import hanoi.core.plugin.NamedSolver;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Makes a benchmark run once for each solver. */
@State(Scope.Benchmark)
public class EachSolver {

  /**
   * A fork loads its solver once, so that {@link SolverCheck} checks the instance that was
   * measured.
   */
  private static final Map<String, NamedSolver> LOADED = new ConcurrentHashMap<>();

  /** A built-in solver, FILE.java, CLASS or CLASS@PATH. */
  @Param({"RECURSIVE", "STACK", "GRAY"})
  String solver;

  Solver loaded;

  static NamedSolver named(String name) {
    return LOADED.computeIfAbsent(name, absent -> NamedSolver.of(name, ""));
  }

  @Setup
  public void load() {
    loaded = named(solver).solver();
  }
}
