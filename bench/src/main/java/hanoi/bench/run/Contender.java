package hanoi.bench.run;

import hanoi.core.plugin.NamedSolver;

/**
 * One way to produce the moves, under one JVM.
 *
 * @param bareName its name without the JVM's spec
 * @param method the benchmark method that measures it
 * @param solver the value of JMH's parameter of that name, which the other methods ignore
 * @param isPlugin whether it is somebody's own solver, whose faults are not Hanoi's
 */
public record Contender(String bareName, String method, String solver, boolean isPlugin, Jvm jvm) {

  /** The method of the default printer, which renders small towers once and reuses their bytes. */
  public static final String BLOCKS = "blocks";

  /** The method of the program that a first course would write. */
  public static final String TEXTBOOK = "textbook";

  public static Contender of(NamedSolver solver, Jvm jvm) {
    return new Contender(solver.name(), "solver", solver.fullName(), !solver.isBuiltIn(), jvm);
  }

  /** The block path or the textbook. */
  public static Contender of(String method, Jvm jvm) {
    return new Contender(method, method, "", false, jvm);
  }

  public String name() {
    return jvm.label(bareName);
  }

  public boolean is(String otherMethod) {
    return method.equals(otherMethod);
  }

  public boolean isSolver() {
    return !solver.isEmpty();
  }
}
