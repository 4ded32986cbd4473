package hanoi.core;

import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;

/**
 * Makes the contract's calls of one solver on another thread, so that it can give up on one that
 * hangs. A call may take as long as it likes, as long as it keeps making moves.
 */
final class SolverThread implements AutoCloseable {

  /** Time is counted in waits of this length, so that Ctrl-Z uses up only one of them. */
  private static final Duration WAIT = Duration.ofMillis(100);

  private final Solver solver;
  private final Duration timeout;
  private final Consumer<SolverContract.Progress> listener;
  private final long movesInAll;
  private final AtomicLong moves = new AtomicLong();
  private final ExecutorService thread = Executors.newSingleThreadExecutor(SolverThread::daemon);

  /**
   * @param timeout how long a call may go without a move
   * @param listener is told how far the calls have come, before each and after every wait for it
   * @param movesInAll the moves of all the calls that will be made
   */
  SolverThread(
      Solver solver,
      Duration timeout,
      Consumer<SolverContract.Progress> listener,
      long movesInAll) {
    this.solver = solver;
    this.timeout = timeout;
    this.listener = listener;
    this.movesInAll = movesInAll;
  }

  /** A daemon thread, since a solver that hangs must not keep the JVM alive. */
  private static Thread daemon(Runnable calls) {
    Thread thread = new Thread(calls);
    thread.setDaemon(true);
    return thread;
  }

  /**
   * Makes a call, and waits for its end.
   *
   * @throws AssertionError that names the call and its fault; if it hangs, the cause is a {@link
   *     TimeoutException}
   */
  void make(ContractCall call) {
    CheckedCall checked =
        new CheckedCall(call.disks(), call.from(), call.via(), call.to(), sinkFor(call));
    String name = checked + (call.isRepeat() ? ", called again," : "");
    try {
      await(thread.submit(() -> checked.make(solver)), checked.toString());
    } catch (ExecutionException e) {
      Throwable thrown = Objects.requireNonNullElse(e.getCause(), e);
      // Only the exception of our own sink may end a call early.
      if (!(thrown instanceof CancellationException)) {
        throw checked.report(name, thrown.getMessage(), thrown.getCause());
      }
    } catch (TimeoutException e) {
      String reason = "has neither moved nor returned for " + timeout.toSeconds() + " s";
      throw checked.report(name, reason + checked.streamingAdvice(), e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new AssertionError(name + " was interrupted", e);
    }
  }

  /** Counts the moves, and stops a call that is not played whole after its last. */
  private MoveSink sinkFor(ContractCall call) {
    long last = moves.get() + call.moves();
    return (disk, from, to) -> {
      if (moves.incrementAndGet() == last && !call.isPlayedWhole()) {
        throw new CancellationException("enough moves of this tower");
      }
    };
  }

  private void await(Future<?> outcome, String call)
      throws ExecutionException, TimeoutException, InterruptedException {
    Duration withoutMove = Duration.ZERO;
    long movesSeen = moves.get();
    while (true) {
      listener.accept(new SolverContract.Progress(call, movesSeen, movesInAll));
      try {
        outcome.get(WAIT.toMillis(), TimeUnit.MILLISECONDS);
        return;
      } catch (TimeoutException stillRunning) {
        long movesNow = moves.get();
        withoutMove = movesNow == movesSeen ? withoutMove.plus(WAIT) : Duration.ZERO;
        movesSeen = movesNow;
        if (withoutMove.compareTo(timeout) >= 0) {
          throw stillRunning;
        }
      }
    }
  }

  @Override
  public void close() {
    thread.shutdownNow();
  }
}
