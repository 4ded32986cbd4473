package hanoi.core;

/**
 * The recursion of {@link RecursiveSolver} as a loop, with a stack of its own. A frame on that
 * stack is a tower that waits to move its largest disk.
 *
 * <h2>The algorithm</h2>
 *
 * <pre>
 * loop:
 *   while n &gt; 0:
 *     push (n, from, via, to)
 *     (n, from, via, to) = (n − 1, from, to, via)
 *   if the stack is empty: stop
 *   (n, from, via, to) = pop
 *   move(n, from, to)
 *   (n, from, via, to) = (n − 1, via, from, to)
 * </pre>
 *
 * <h2>Why it is right</h2>
 *
 * <p>At the top of the loop, what is left to play is the current tower and then, for each frame
 * from the top down, its largest disk's move and the tower that follows that disk. A push and a pop
 * both keep this true: they are the recursion's first call, and its move with its second call. That
 * second call is the last thing that a tower does, so it needs no frame to return to.
 *
 * <h2>Cost</h2>
 *
 * <p>Each of the 2<sup>n</sup> − 1 moves takes at most one push and one pop. The frames' heights
 * fall from the bottom up, so one array of n integers holds them.
 *
 * <h2>What is unrolled</h2>
 *
 * <p>A tower of two disks is written out as its three moves, so only one move in four needs a
 * frame. A frame is packed into one {@code int}, a byte for each of its four numbers.
 */
final class StackSolver implements Solver {
  @Override
  public void solve(int disks, int from, int via, int to, MoveSink sink) {
    if (disks == 1) {
      sink.move(1, from, to);
    }
    int[] frames = new int[disks];
    int top = 0;
    while (disks > 1) {
      // Each tower waits while its smaller disks go to the spare peg.
      while (disks > 2) {
        frames[top++] = frame(disks, from, via, to);
        disks--;
        int spare = via;
        via = to;
        to = spare;
      }
      sink.move(1, from, via);
      sink.move(2, from, to);
      sink.move(1, via, to);
      if (top == 0) {
        return;
      }
      // The last tower to wait moves its largest disk; the smaller ones follow from the spare peg.
      int waiting = frames[--top];
      sink.move(disksOf(waiting), fromOf(waiting), toOf(waiting));
      disks = disksOf(waiting) - 1;
      from = viaOf(waiting);
      via = fromOf(waiting);
      to = toOf(waiting);
    }
  }

  private static int frame(int disks, int from, int via, int to) {
    return disks << 24 | from << 16 | via << 8 | to;
  }

  private static int disksOf(int frame) {
    return frame >> 24;
  }

  private static int fromOf(int frame) {
    return frame >> 16 & 0xFF;
  }

  private static int viaOf(int frame) {
    return frame >> 8 & 0xFF;
  }

  private static int toOf(int frame) {
    return frame & 0xFF;
  }
}
