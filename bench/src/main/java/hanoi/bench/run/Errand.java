package hanoi.bench.run;

import hanoi.core.outside.WrongSolverException;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Work for a contender that may never end, and so has a thread of its own. */
record Errand<T>(Future<T> outcome) {

  static <T> Errand<T> start(Callable<T> work) {
    FutureTask<T> task = new FutureTask<>(work);
    Thread thread = new Thread(task);
    thread.setDaemon(true);
    thread.start();
    return new Errand<>(task);
  }

  /** How long one step may take: enough for a warm-up, and for a few towers without a compiler. */
  static Duration patience(Job workload) {
    return Duration.ofSeconds(30).plusNanos(5_000 * workload.moves());
  }

  static IOException hang(Contender contender, Job workload) {
    return fault(
        contender, workload, "hangs: no answer for " + patience(workload).toSeconds() + " s");
  }

  /** Throws the fault if it is an outsider's; that of any other contender is given back as ours. */
  static IOException fault(Contender contender, Job workload, String deed) {
    if (contender.isOutsider()) {
      throw new WrongSolverException(contender.name(), deed + " (" + workload + ")");
    }
    return new IOException(contender.name() + " " + deed + " (" + workload + ")");
  }

  T await(Contender contender, Job workload) throws IOException {
    try {
      return outcome.get(patience(workload).toMillis(), TimeUnit.MILLISECONDS);
    } catch (TimeoutException e) {
      throw hang(contender, workload);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("interrupted");
    } catch (ExecutionException e) {
      // JMH hangs a fork's own failure on the cause, as a suppressed exception.
      Throwable root = ExceptionUtils.getRootCause(e);
      Throwable cause = ArrayUtils.get(root.getSuppressed(), 0, root);
      if (cause instanceof WrongSolverException wrong) {
        throw wrong;
      }

      throw fault(contender, workload, "fails under JMH: " + ExceptionUtils.getMessage(cause));
    }
  }
}
