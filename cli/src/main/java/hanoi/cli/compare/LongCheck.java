package hanoi.cli.compare;

import hanoi.cli.io.Streams;
import java.time.Duration;

/** Says on standard error what a step of {@code compare} is doing, once it takes long. */
final class LongCheck {
  private static final Duration FIRST_NOTE = Duration.ofSeconds(2);
  private static final Duration BETWEEN_NOTES = Duration.ofSeconds(5);

  private final Streams streams;
  private final String solver;
  private long nextNote = System.nanoTime() + FIRST_NOTE.toNanos();

  /** A step for the solver of this name, which begins now. */
  LongCheck(Streams streams, String solver) {
    this.streams = streams;
    this.solver = solver;
  }

  /** Says how far the step has come, if it is time for a note. */
  void update(String task, double moves, double movesInAll) {
    long now = System.nanoTime();
    if (now - nextNote >= 0) {
      nextNote = now + BETWEEN_NOTES.toNanos();
      int percent = (int) (100 * moves / Math.max(1, movesInAll));
      streams.note("still checking " + solver + ": " + percent + "% of " + task);
    }
  }
}
