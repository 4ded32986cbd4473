package hanoi.core;

import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;

/**
 * What every {@link Solver} promises, as a test for anyone's implementation.
 *
 * <pre>{@code
 * SolverContract.verify(new MySolver());
 * }</pre>
 */
public final class SolverContract {

  private static final Duration TIMEOUT = Duration.ofSeconds(10);

  /**
   * How far a check has come.
   *
   * @param call the call that is being made, as in {@code solve(20, 1, 2, 3)}
   * @param moves the moves that the solver has played in all calls so far
   * @param movesInAll the moves that it will have played at the end
   */
  public record Progress(String call, long moves, long movesInAll) {}

  private SolverContract() {}

  /**
   * Holds a solver to the rules: all moves of 0 to 12 disks and the first thousand of 13 to 62,
   * between the first three pegs in every order and between some others. Each of those calls is
   * made twice, and then one plays all of 20 disks. That is about two million moves.
   *
   * <p>All calls are made on this one instance, and on another thread. A slow solver is not wrong:
   * a call times out only after ten seconds without a move.
   *
   * @param solver the implementation to test
   * @throws AssertionError naming the first call that fails, and its first bad move
   */
  public static void verify(Solver solver) {
    verify(solver, progress -> {});
  }

  /**
   * Holds a solver to the rules as {@link #verify(Solver)} does, and tells how far that has come.
   *
   * @param solver the implementation to test
   * @param listener is called on this thread, as each call begins and ten times a second during it
   * @throws AssertionError naming the first call that fails, and its first bad move
   */
  public static void verify(Solver solver, Consumer<Progress> listener) {
    List<ContractCall> calls = ContractCall.all();
    long movesInAll = calls.stream().mapToLong(ContractCall::moves).sum();
    try (SolverThread thread = new SolverThread(solver, TIMEOUT, listener, movesInAll)) {
      calls.forEach(thread::make);
    }
  }

  /**
   * Wraps a solver, so that each move is held against the rules before the sink gets it.
   *
   * @param solver the implementation to watch
   * @return a solver whose calls throw an {@link AssertionError} that names the first bad move
   */
  public static Solver checked(Solver solver) {
    return (disks, from, via, to, sink) -> {
      CheckedCall call = new CheckedCall(disks, from, via, to, sink);
      try {
        call.make(solver);
      } catch (AssertionError failure) {
        throw call.report(call.toString(), failure.getMessage(), failure.getCause());
      }
    };
  }
}
