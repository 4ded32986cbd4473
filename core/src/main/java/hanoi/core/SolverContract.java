package hanoi.core;

import java.util.List;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;

/**
 * What every {@link Solver} promises, as a test for anyone's implementation.
 *
 * <pre>{@code
 * SolverContract.verify(new MySolver());
 * }</pre>
 */
public final class SolverContract {

  private static final int TALLEST_PLAYED_WHOLE = 12;
  private static final int MOVES_OF_A_TALL_TOWER = 1000;
  private static final int SECONDS_PER_CALL = 10;

  /** Each is from, via and to. */
  private static final int[][] ROUTES = {
    {1, 2, 3},
    {1, 3, 2},
    {2, 1, 3},
    {2, 3, 1},
    {3, 1, 2},
    {3, 2, 1},
    {1, 2, 4},
    {16, 4, 9},
    {7, 16, 15}
  };

  private SolverContract() {}

  /**
   * Holds a solver to the rules: all moves of 0 to 12 disks and the first thousand of 13 to 62,
   * between the first three pegs in every order and between some others. Every call is made twice
   * on this one instance, and from a thread that is given up after ten seconds.
   *
   * @throws AssertionError naming the smallest call that fails, and its first bad move
   */
  public static void verify(Solver solver) {
    ExecutorService thread =
        Executors.newSingleThreadExecutor(BasicThreadFactory.builder().daemon(true).build());
    try {
      for (int disks = 0; disks <= Solver.MAX_DISKS; disks++) {
        long moves = disks <= TALLEST_PLAYED_WHOLE ? Long.MAX_VALUE : MOVES_OF_A_TALL_TOWER;
        for (int[] route : ROUTES) {
          for (String repetition : List.of("", ", called again,")) {
            CheckedCall call = new CheckedCall(disks, route[0], route[1], route[2], moves);
            await(call + repetition, thread.submit(() -> call.make(solver)));
          }
        }
      }
    } finally {
      thread.shutdownNow();
    }
  }

  private static void await(String call, Future<?> outcome) {
    try {
      outcome.get(SECONDS_PER_CALL, TimeUnit.SECONDS);
    } catch (ExecutionException e) {
      Throwable breach = Objects.requireNonNullElse(e.getCause(), e);
      throw new AssertionError(call + " " + breach.getMessage(), breach.getCause());
    } catch (TimeoutException e) {
      throw new AssertionError(call + " has not returned after " + SECONDS_PER_CALL + " s", e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new AssertionError(call + " was interrupted", e);
    }
  }
}
