package hanoi.bench.run;

import hanoi.core.plugin.WrongSolverException;
import java.io.IOException;
import java.io.UncheckedIOException;

/** Whose fault it is if a piece of work fails or never ends. */
sealed interface Suspect {

  /** The suspect for a fork that is starting, in which no solver's code has run yet. */
  Suspect STARTING_JVM = new OurSide("a fork's JVM");

  /** The suspect while a contender works. */
  static Suspect of(Contender contender) {
    return contender instanceof Contender.OwnSolver
        ? new UsersSolver(contender.name())
        : new OurSide(contender.name());
  }

  /** The error that blames this suspect. */
  RuntimeException blame(String reason);

  /** Somebody's own solver, which is then a wrong one. */
  record UsersSolver(String name) implements Suspect {
    @Override
    public RuntimeException blame(String reason) {
      return new WrongSolverException(name, reason);
    }
  }

  /** A part of Hanoi, or the JVM under it. */
  record OurSide(String name) implements Suspect {
    @Override
    public RuntimeException blame(String reason) {
      return new UncheckedIOException(new IOException(name + " " + reason));
    }
  }
}
