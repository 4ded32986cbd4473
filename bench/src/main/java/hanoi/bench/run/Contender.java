package hanoi.bench.run;

import hanoi.core.plugin.NamedSolver;

/**
 * One way to produce the moves.
 *
 * @param method the benchmark method that measures it
 * @param solver the value of JMH's parameter of that name, which the other methods ignore
 * @param isOutsider whether it is somebody's own solver, whose faults are not Hanoi's
 */
public record Contender(String name, String method, String solver, boolean isOutsider) {

  /** The default printer, which renders small towers once and reuses their bytes. */
  public static final Contender BLOCKS = new Contender("blocks", "blocks", "", false);

  /** The program that a first course would write. */
  public static final Contender TEXTBOOK = new Contender("textbook", "textbook", "", false);

  public static Contender of(NamedSolver solver) {
    return new Contender(solver.name(), "solver", solver.fullName(), !solver.isBuiltIn());
  }

  public boolean isSolver() {
    return !solver.isEmpty();
  }
}
