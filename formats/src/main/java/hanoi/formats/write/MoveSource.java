package hanoi.formats.write;

import hanoi.core.Solver;
import hanoi.core.Solvers;

/** Where a printer's moves come from. */
public sealed interface MoveSource {
  /** The solver for the moves that are played one by one. */
  Solver solver();

  /** A solver plays every move. */
  record Played(Solver solver) implements MoveSource {}

  /** The block path: each small part of a plan is rendered once, and its bytes are sent again. */
  record BlockPath() implements MoveSource {
    /** Plays what has no blocks, such as numbered lines. Every solver gives the same moves. */
    @Override
    public Solver solver() {
      return Solvers.RECURSIVE;
    }
  }
}
