package hanoi.bench.run;

import hanoi.core.plugin.UnloadableSolverException;
import hanoi.core.plugin.WrongSolverException;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.BooleanSupplier;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.ThreadUtils;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.commons.lang3.time.StopWatch;

/** Waits for work on a job, which may fail or never end, and says whose fault that is. */
final class Watchdog {

  /** Threads for work that may never end. They do not keep the JVM alive. */
  static final ExecutorService THREADS =
      Executors.newCachedThreadPool(BasicThreadFactory.builder().daemon(true).build());

  /** What each move adds to a timeout: enough for a few towers in the interpreter. */
  private static final Duration TIMEOUT_PER_MOVE = Duration.ofNanos(5_000);

  /** A timeout is counted in short sleeps, so that Ctrl-Z uses up only one of them. */
  private static final Duration SLEEP = Duration.ofMillis(50);

  /** The length of a sleep that shows that the process was suspended. */
  private static final Duration SUSPENSION = Duration.ofSeconds(1);

  /** How JMH reports SIGHUP, SIGINT, SIGKILL and SIGTERM. */
  private static final String KILLED = ".*exit code (129|130|137|143)";

  private final Job job;
  private final Timeouts timeouts;
  private boolean suspended;

  Watchdog(Job job, Timeouts timeouts) {
    this.job = job;
    this.timeouts = timeouts;
  }

  /** Whether the process was suspended meanwhile, so that JMH's times may be too long. */
  boolean wasSuspended() {
    return suspended;
  }

  /** Waits until the work has come far enough, or has ended. */
  void await(Suspect suspect, Future<?> work, BooleanSupplier farEnough) throws IOException {
    Duration timeout = timeouts.of(suspect).plus(TIMEOUT_PER_MOVE.multipliedBy(job.moves()));
    for (long sleeps = 0; !farEnough.getAsBoolean(); sleeps++) {
      if (work.isDone()) {
        result(suspect, work);
        return;
      }
      if (sleeps == timeout.dividedBy(SLEEP)) {
        throw suspect.blame(
            "hangs, or is too slow to race: no answer for %s s (%s)"
                .formatted(timeout.toSeconds(), job));
      }
      StopWatch sleep = StopWatch.createStarted();
      ThreadUtils.sleepQuietly(SLEEP);
      suspended |= sleep.getDuration().compareTo(SUSPENSION) > 0;
    }
  }

  /** Waits for the work to end. */
  <T> T result(Suspect suspect, Future<T> work) throws IOException {
    await(suspect, work, work::isDone);
    try {
      return work.get();
    } catch (ExecutionException | InterruptedException e) {
      Throwable failure = ownFailure(e);
      if (suspect instanceof Suspect.UsersSolver solver) {
        UnloadableSolverException.throwIfCauseOf(failure, solver.name());
      }
      Throwable cause = ExceptionUtils.getRootCause(failure);
      String message = ExceptionUtils.getMessage(cause);
      if (cause instanceof WrongSolverException wrong) {
        throw wrong;
      }
      if (cause instanceof IOException || message.matches(KILLED)) {
        throw new IOException("a fork was stopped (" + job + "): " + message, e);
      }
      throw suspect.blame("fails under JMH: " + message + " (" + job + ")");
    }
  }

  /** JMH attaches a fork's own failure to the root cause of its report, as a suppressed one. */
  private static Throwable ownFailure(Exception report) {
    return ArrayUtils.get(ExceptionUtils.getRootCause(report).getSuppressed(), 0, report);
  }
}
