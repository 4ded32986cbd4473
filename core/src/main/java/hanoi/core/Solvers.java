package hanoi.core;

import java.util.Locale;
import org.apache.commons.lang3.Validate;

/** Three independent ways to the same moves. Each checks its arguments, and is safe to share. */
public enum Solvers implements Solver {
  /** The textbook recursion. */
  RECURSIVE,
  /** The textbook recursion, with its waiting calls on an explicit stack. */
  STACK,
  /** No recursion: each move is read off the Gray code of a counter. */
  GRAY;

  @Override
  public void solve(int disks, int from, int via, int to, MoveSink sink) {
    Validate.isTrue(disks >= 0 && disks <= MAX_DISKS, "a solver plays 0 to %s disks", MAX_DISKS);
    Validate.isTrue(from != via && via != to && to != from, "the three pegs must differ");
    Validate.isTrue(
        isPeg(from) && isPeg(via) && isPeg(to),
        "a solver plays on pegs 1 to %s",
        Position.MAX_PEGS);
    Solver algorithm =
        switch (this) {
          case RECURSIVE -> new RecursiveSolver();
          case STACK -> new StackSolver();
          case GRAY -> new GraySolver();
        };
    algorithm.solve(disks, from, via, to, sink);
  }

  private static boolean isPeg(int peg) {
    return peg >= 1 && peg <= Position.MAX_PEGS;
  }

  /** The name in lower case. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
