package hanoi.core.plugin;

import hanoi.core.MoveSink;
import hanoi.core.Solver;
import hanoi.core.SolverContract;

/** A solver whose faults are {@link WrongSolverException}s, and never reach its sink. */
record WatchedSolver(String name, Solver solver) implements Solver {

  @Override
  public void solve(int disks, int from, int via, int to, MoveSink sink) {
    // The solver may set the interrupt flag, which would close the channel that is written to.
    MoveSink uninterrupted =
        (disk, source, target) -> {
          Thread.interrupted();
          sink.move(disk, source, target);
        };
    try {
      SolverContract.checked(solver).solve(disks, from, via, to, uninterrupted);
    } catch (AssertionError failure) {
      UnloadableSolverException.throwIfCauseOf(failure, name);
      throw new WrongSolverException(name, "breaks the contract: " + failure.getMessage());
    } finally {
      Thread.interrupted();
    }
  }
}
