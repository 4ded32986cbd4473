package hanoi.core;

import java.util.Arrays;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/** One call of a solver, whose every move is held against the one that the rules ask for. */
final class CheckedCall implements MoveSink {

  private final int disks;
  private final int from;
  private final int via;
  private final int to;
  private final long movesWanted;
  private final int[] pegOfDisk;
  private long moves;

  /** Kept as well as thrown, since the solver may wrap it or swallow it. */
  private @Nullable AssertionError breach;

  /** After so many moves the sink throws, which must end the call. */
  CheckedCall(int disks, int from, int via, int to, long movesWanted) {
    this.disks = disks;
    this.from = from;
    this.via = via;
    this.to = to;
    this.movesWanted = movesWanted;
    this.pegOfDisk = new int[disks + 1];
    Arrays.fill(pegOfDisk, from);
  }

  /** Throws an error whose message says what the solver did wrong. */
  void make(Solver solver) {
    try {
      solver.solve(disks, from, via, to, this);
    } catch (Exception | Error e) {
      if (moves < movesWanted) {
        throw breach("throws " + e + " at move " + (moves + 1), e);
      }
      if (breach != null) {
        throw breach;
      }
      return;
    }
    Move missing = rightMove();
    if (moves == movesWanted) {
      throw breach("swallows the exception that its sink throws at move " + moves, null);
    }
    if (missing != null) {
      throw breach("stops before move " + (moves + 1) + ", which is " + words(missing), null);
    }
    if (breach != null) {
      throw breach;
    }
  }

  @Override
  public void move(int disk, int source, int target) {
    if (moves == movesWanted) {
      throw breach("goes on after its sink has thrown at move " + moves, null);
    }
    Move played = new Move(disk, source, target);
    Move right = rightMove();
    if (!played.equals(right)) {
      String instead = right == null ? "but the tower is at its goal" : "not " + words(right);
      throw breach("plays " + words(played) + " as move " + (moves + 1) + ", " + instead, null);
    }
    pegOfDisk[disk] = target;
    if (++moves == movesWanted) {
      throw new CancellationException("enough moves of this tower");
    }
  }

  /**
   * The next move of the only shortest solution, or null at the goal. A misplaced disk can move
   * only when all smaller ones are on the third peg, so that peg becomes their goal.
   */
  private @Nullable Move rightMove() {
    Move next = null;
    int goal = to;
    for (int disk = disks; disk >= 1; disk--) {
      if (pegOfDisk[disk] != goal) {
        next = new Move(disk, pegOfDisk[disk], goal);
        goal = from + via + to - pegOfDisk[disk] - goal;
      }
    }
    return next;
  }

  /** The first breach, which is this one unless there was an earlier. */
  private AssertionError breach(String deed, @Nullable Throwable cause) {
    if (breach == null) {
      breach = new AssertionError(deed, cause);
    }
    return breach;
  }

  private static String words(Move move) {
    return "disk " + move.disk() + " from peg " + move.from() + " to peg " + move.to();
  }

  @Override
  public String toString() {
    return "solve(" + disks + ", " + from + ", " + via + ", " + to + ")";
  }
}
