package hanoi.core;

import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/**
 * What every {@link Solver} promises, as a test for anyone's implementation.
 *
 * <pre>{@code
 * SolverContract.verify(new MySolver());
 * }</pre>
 */
public final class SolverContract {

  private static final int TALLEST_PLAYED_WHOLE = 12;
  private static final int TALL_ONE_PLAYED_WHOLE = 20;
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
   * between the first three pegs in every order and between some others. Each of those calls is
   * made twice, and then one plays all of 20 disks. All are made on this one instance, and on
   * another thread, with a timeout of ten seconds each.
   *
   * @throws AssertionError naming the first call that fails, and its first bad move
   */
  public static void verify(Solver solver) {
    ExecutorService thread = Executors.newSingleThreadExecutor(SolverContract::daemon);
    try {
      for (int[] route : ROUTES) {
        for (int disks = 0; disks <= Solver.MAX_DISKS; disks++) {
          long moves = disks <= TALLEST_PLAYED_WHOLE ? Long.MAX_VALUE : MOVES_OF_A_TALL_TOWER;
          for (String repetition : List.of("", ", called again,")) {
            CheckedCall call =
                new CheckedCall(disks, route[0], route[1], route[2], endingAfter(moves));
            await(call, repetition, thread.submit(() -> call.make(solver)));
          }
        }
      }
      CheckedCall tall = new CheckedCall(TALL_ONE_PLAYED_WHOLE, 1, 2, 3, (disk, from, to) -> {});
      await(tall, "", thread.submit(() -> tall.make(solver)));
    } finally {
      thread.shutdownNow();
    }
  }

  /**
   * The same solver, but each move is held against the rules before the sink gets it. A call throws
   * an {@link AssertionError} that names the first bad one.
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

  /** A solver that hangs must not keep the JVM alive. */
  private static Thread daemon(Runnable calls) {
    Thread thread = new Thread(calls);
    thread.setDaemon(true);
    return thread;
  }

  private static MoveSink endingAfter(long moves) {
    long[] played = {0};
    return (disk, from, to) -> {
      if (++played[0] == moves) {
        throw new CancellationException("enough moves of this tower");
      }
    };
  }

  private static void await(CheckedCall call, String repetition, Future<?> outcome) {
    String name = call + repetition;
    try {
      outcome.get(SECONDS_PER_CALL, TimeUnit.SECONDS);
    } catch (ExecutionException e) {
      Throwable thrown = Objects.requireNonNullElse(e.getCause(), e);
      // Only the exception of our own sink may end a call early.
      if (!(thrown instanceof CancellationException)) {
        throw call.report(name, thrown.getMessage(), thrown.getCause());
      }
    } catch (TimeoutException e) {
      String reason = "has not returned after " + SECONDS_PER_CALL + " s";
      throw call.report(name, reason + call.streamingAdvice(), e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new AssertionError(name + " was interrupted", e);
    }
  }
}
