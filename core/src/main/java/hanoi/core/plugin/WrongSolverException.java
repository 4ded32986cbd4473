package hanoi.core.plugin;

/** A solver did not give the right moves. The message begins with its name. */
public final class WrongSolverException extends RuntimeException {

  private static final long serialVersionUID = 1;

  public WrongSolverException(String name, String reason) {
    super(name + " " + reason);
  }
}
