package hanoi.core.plugin;

import hanoi.core.MoveSink;
import hanoi.core.Solver;
import hanoi.core.SolverContract;

/** A solver whose faults are {@link WrongSolverException}s, and never reach its sink. */
record WatchedSolver(String name, Solver solver) implements Solver {

  @Override
  public void solve(int disks, int from, int via, int to, MoveSink sink) {
    try {
      SolverContract.checked(solver).solve(disks, from, via, to, sink);
    } catch (AssertionError failure) {
      throw new WrongSolverException(name, "breaks the contract: " + failure.getMessage());
    }
  }
}
