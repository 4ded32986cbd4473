package hanoi.cli.request;

import hanoi.cli.io.ExitCode;
import hanoi.cli.io.Failure;
import hanoi.cli.io.Streams;
import hanoi.core.plugin.NamedSolver;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Blames somebody's solver for the two faults that no catch block around it can handle: a call of
 * System.exit, and a heap that stays full. Both hit the whole JVM, so this state is static.
 */
public final class SolverGuard {

  /**
   * The size of a reserve that is freed when the heap is full, so that there is memory for the
   * message.
   */
  private static final int RESERVE_BYTES = 1 << 20;

  private record Watched(String name, ExitCode exitCode, Streams streams) {}

  private static final AtomicReference<byte @Nullable []> RESERVE = new AtomicReference<>();

  private static volatile @Nullable Watched current;
  private static volatile Runnable cleanUp = () -> {};
  private static boolean hooked;

  private SolverGuard() {}

  /**
   * From now on, blames a call of System.exit or a full heap on this solver, with this exit code.
   */
  static synchronized void watch(String name, ExitCode exitCode, Streams streams) {
    if (!hooked) {
      hooked = true;
      Runtime.getRuntime().addShutdownHook(new Thread(SolverGuard::overruleExit));
    }
    RESERVE.set(new byte[RESERVE_BYTES]);
    current = new Watched(name, exitCode, streams);
  }

  /** Watches a solver that is about to be called, unless it is built in, and gives what to call. */
  public static NamedSolver watch(NamedSolver solver, Streams streams) {
    if (solver.isBuiltIn()) {
      return solver;
    }
    watch(solver.name(), ExitCode.NEGATIVE, streams);
    return new NamedSolver(
        solver.name(),
        solver.fullName(),
        (disks, from, via, to, sink) -> {
          try {
            solver.solver().solve(disks, from, via, to, sink);
          } catch (OutOfMemoryError full) {
            RESERVE.set(null);
            throw full;
          }
        });
  }

  /** Sets what must be done in place of the finally blocks that System.exit skips. */
  public static void beforeHalting(Runnable step) {
    cleanUp = step;
  }

  /** Ends the watch: any later exit is our own. */
  public static void stopWatching() {
    current = null;
  }

  /**
   * The failure for a full heap. Our own memory is bounded, so a full heap is the current solver's
   * fault if there is one.
   */
  public static Failure blame(OutOfMemoryError full) {
    RESERVE.set(null);
    Watched blamed = current;
    return blamed == null
        ? Failure.of(full)
        : new Failure(blamed.exitCode(), "the solver " + blamed.name() + " fills the heap");
  }

  private static void overruleExit() {
    Watched blamed = current;
    if (blamed != null && isExitCalled()) {
      try {
        cleanUp.run();
      } finally {
        blamed.streams().note("the solver " + blamed.name() + " calls System.exit");
        Runtime.getRuntime().halt(blamed.exitCode().number());
      }
    }
  }

  /**
   * Whether a thread is in System.exit. A signal runs the same hooks, but does not pass through
   * there.
   */
  private static boolean isExitCalled() {
    return Thread.getAllStackTraces().values().stream()
        .flatMap(Stream::of)
        .anyMatch(
            frame ->
                frame.getClassName().equals(Runtime.class.getName())
                    && frame.getMethodName().equals("exit"));
  }
}
