package solvers;

import hanoi.core.MoveSink;
import hanoi.core.Solver;

/**
 * The recursion as a loop with a stack of its own, on which a frame is a tower that waits to move
 * its largest disk. The built-in {@code stack} also writes out a tower of two, and packs its
 * frames.
 */
public final class TextbookStack implements Solver {
  // The places of a frame's four numbers.
  private static final int DISKS = 0;
  private static final int FROM = 1;
  private static final int VIA = 2;
  private static final int TO = 3;
  private static final int FRAME_SIZE = 4;

  @Override
  public void solve(int disks, int from, int via, int to, MoveSink sink) {
    int[] frames = new int[FRAME_SIZE * disks];
    int top = 0;
    while (disks > 0) {
      // Each tower waits while its smaller disks go to the spare peg.
      while (disks > 1) {
        frames[top + DISKS] = disks;
        frames[top + FROM] = from;
        frames[top + VIA] = via;
        frames[top + TO] = to;
        top += FRAME_SIZE;
        disks--;
        int spare = via;
        via = to;
        to = spare;
      }
      sink.move(1, from, to);
      if (top == 0) {
        return;
      }
      // The last tower to wait moves its largest disk; the smaller ones follow from the spare peg.
      top -= FRAME_SIZE;
      sink.move(frames[top + DISKS], frames[top + FROM], frames[top + TO]);
      disks = frames[top + DISKS] - 1;
      from = frames[top + VIA];
      via = frames[top + FROM];
      to = frames[top + TO];
    }
  }
}
