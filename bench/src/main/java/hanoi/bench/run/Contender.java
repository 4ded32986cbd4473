package hanoi.bench.run;

import hanoi.core.plugin.NamedSolver;

/** One way to produce the moves, under one JVM. */
public sealed interface Contender {

  /** The contender's name without the JVM's spec. */
  String bareName();

  /** The JVM of its forks. */
  Jvm jvm();

  /** The name of the benchmark method that measures it. */
  String method();

  /** What the reports call it. */
  default String name() {
    return jvm().label(bareName());
  }

  /** A solver under a JVM. */
  static Solver of(NamedSolver solver, Jvm jvm) {
    return solver.isBuiltIn()
        ? new BuiltInSolver(solver.name(), solver.fullName(), jvm)
        : new OwnSolver(solver.name(), solver.fullName(), jvm);
  }

  /** A solver, which plays every move. Only these are ranked against each other. */
  sealed interface Solver extends Contender {

    /** The name by which a fork loads it. */
    String fullName();

    @Override
    default String method() {
      return "solver";
    }
  }

  /** One of the solvers of Hanoi. */
  record BuiltInSolver(String bareName, String fullName, Jvm jvm) implements Solver {}

  /** Somebody's own solver, whose faults are not Hanoi's. */
  record OwnSolver(String bareName, String fullName, Jvm jvm) implements Solver {}

  /** The default printer, which renders small towers once and sends their text again. */
  record BlockPath(Jvm jvm) implements Contender {
    @Override
    public String bareName() {
      return method();
    }

    @Override
    public String method() {
      return "blocks";
    }
  }

  /** The program that a first course would write, with its own recursion and printing. */
  record TextbookProgram(Jvm jvm) implements Contender {
    @Override
    public String bareName() {
      return method();
    }

    @Override
    public String method() {
      return "textbook";
    }
  }
}
