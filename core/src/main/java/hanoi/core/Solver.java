package hanoi.core;

/**
 * Plays the shortest solution for a tower on three pegs. {@link Solvers} has three ways to do so,
 * and {@link SolverContract} tests any other.
 *
 * <p>There is exactly one shortest solution, so all solvers play the same moves. The largest disk
 * can go straight to its goal only while all the others stand on the third peg. So the solution for
 * n disks is the one for n − 1 disks onto that peg, the largest disk's move, and the one for n − 1
 * disks back on top of it.
 */
@FunctionalInterface
public interface Solver {
  /** The tallest tower that a solver plays, so that its moves can be counted in a {@code long}. */
  int MAX_DISKS = 62;

  /**
   * Plays the 2<sup>disks</sup> − 1 moves that take a tower from one peg to another, and returns
   * after the last. For zero disks it plays none.
   *
   * <p>An implementation must:
   *
   * <ul>
   *   <li>give each move to the sink as it is found, since a tall tower's moves fit no memory;
   *   <li>call the sink in order, for one move at a time, and never after this call has ended;
   *   <li>stop at once if the sink throws, and let that exception reach the caller;
   *   <li>be ready for another call afterwards, however this one has ended.
   * </ul>
   *
   * <p>It should allocate nothing per move. It need not check its arguments, nor be safe for
   * several threads, though those of {@link Solvers} do and are.
   *
   * @param disks the height of the tower, from 0 to {@value #MAX_DISKS}; a {@link Plan} splits a
   *     taller one
   * @param from the peg on which the tower stands, from 1 to {@value Position#MAX_PEGS}
   * @param via another such peg, which is the spare one
   * @param to a third such peg, on which the tower must end
   * @param sink takes the moves, whose pegs are these three
   * @throws IllegalArgumentException if the solver checks its arguments, and one is out of range or
   *     two pegs are the same
   */
  void solve(int disks, int from, int via, int to, MoveSink sink);
}
