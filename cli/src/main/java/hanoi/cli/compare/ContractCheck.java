package hanoi.cli.compare;

import hanoi.cli.io.Streams;
import hanoi.cli.request.SolverGuard;
import hanoi.core.SolverContract;
import hanoi.core.plugin.NamedSolver;
import hanoi.core.plugin.UnloadableSolverException;
import hanoi.core.plugin.WrongSolverException;
import java.util.concurrent.TimeoutException;

/** Holds solvers to their contract for {@code compare}, and tells the user on standard error. */
record ContractCheck(Streams streams) {

  /**
   * Whether a solver breaks the contract. If so, its first failing call has been named.
   *
   * @throws WrongSolverException if it hangs, since it would hang the rest of the run too
   */
  boolean isBrokenBy(NamedSolver solver) {
    LongCheck notes = new LongCheck(streams, solver.name());
    try {
      SolverContract.verify(
          SolverGuard.watch(solver, streams).solver(),
          progress ->
              notes.update(
                  "the contract, at " + progress.call(),
                  (double) progress.moves(),
                  (double) progress.movesInAll()));
      return false;
    } catch (AssertionError failure) {
      UnloadableSolverException.throwIfCauseOf(failure, solver.name());
      String reason = "breaks the contract: " + failure.getMessage();
      if (failure.getCause() instanceof TimeoutException) {
        throw new WrongSolverException(solver.name(), reason);
      }
      streams.note("the solver " + solver.name() + " " + reason);
      return true;
    }
  }
}
