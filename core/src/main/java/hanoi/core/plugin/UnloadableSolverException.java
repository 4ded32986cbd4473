package hanoi.core.plugin;

import org.apache.commons.lang3.exception.ExceptionUtils;

/**
 * A JVM cannot load or construct a solver, or a class that it needs. That says nothing about
 * whether its moves are right.
 */
public final class UnloadableSolverException extends IllegalArgumentException {

  private static final long serialVersionUID = 1;

  /** A failure with this message, which names the solver. */
  public UnloadableSolverException(String message, Throwable cause) {
    super(message, cause);
  }

  /**
   * Throws one of these if that is the real cause of a solver's failure. A class that is missing,
   * or too new for the JVM, may show only when the solver first uses it.
   *
   * @param name what the user calls the solver
   * @param failure what came out of a call of the solver
   */
  public static void throwIfCauseOf(Throwable failure, String name) {
    for (Throwable cause : ExceptionUtils.getThrowableList(failure)) {
      if (cause instanceof LinkageError || cause instanceof UnloadableSolverException) {
        String reason = ExceptionUtils.getRootCauseMessage(cause);
        throw new UnloadableSolverException(
            "the solver " + name + " cannot be loaded: " + reason, cause);
      }
    }
  }
}
