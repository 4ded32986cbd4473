package hanoi.core;

/** Plays the shortest solution for a tower on three pegs. {@link Solvers} has the three ways. */
@FunctionalInterface
public interface Solver {
  /** The tallest tower that a solver plays; a {@link Plan} opens taller ones. */
  int MAX_DISKS = 62;

  /**
   * Plays the 2<sup>disks</sup> − 1 moves into the sink, allocating nothing per move. The pegs are
   * any three from 1 to 16. {@link SolverContract} tests an implementation.
   */
  void solve(int disks, int from, int via, int to, MoveSink sink);
}
