package hanoi.core;

/**
 * Moves the smaller disks aside, the largest across, and the smaller ones back on top.
 *
 * <h2>The algorithm</h2>
 *
 * <pre>
 * solve(n, from, via, to):
 *   if n &gt; 0:
 *     solve(n − 1, from, to, via)
 *     move(n, from, to)
 *     solve(n − 1, via, from, to)
 * </pre>
 *
 * <h2>Why it is right</h2>
 *
 * <p>By induction on n. Disk n is larger than all that the two inner calls move, so it is never in
 * their way. Between them the smaller disks are all on {@code via}, so disk n is free and its goal
 * holds no smaller one. No solution is shorter, since any must take the smaller disks off disk n,
 * move it, and bring them back on top.
 *
 * <h2>Cost</h2>
 *
 * <p>T(n) = 2T(n − 1) + 1 gives 2<sup>n</sup> − 1 moves, in constant time each on average. The call
 * stack is at most n frames deep, and nothing is allocated.
 *
 * <h2>What is unrolled</h2>
 *
 * <p>A tower of two disks is written out as its three moves. That leaves one call for every two
 * moves, where the form above makes two calls for each.
 */
final class RecursiveSolver implements Solver {
  @Override
  public void solve(int disks, int from, int via, int to, MoveSink sink) {
    if (disks > 2) {
      solve(disks - 1, from, to, via, sink);
      sink.move(disks, from, to);
      solve(disks - 1, via, from, to, sink);
    } else if (disks == 2) {
      sink.move(1, from, via);
      sink.move(2, from, to);
      sink.move(1, via, to);
    } else if (disks == 1) {
      sink.move(1, from, to);
    }
  }
}
