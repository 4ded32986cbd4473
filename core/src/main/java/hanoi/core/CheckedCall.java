package hanoi.core;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One call of a solver. The sink gets a move only if it is the one that the rules ask for. */
final class CheckedCall implements MoveSink {

  private final int disks;
  private final int from;
  private final int via;
  private final int to;
  private final MoveSink sink;
  private final int[] pegOf;

  /** Where each disk must be before any larger one can move, or at the end. */
  private final int[] goalOf;

  /** A bit for each disk that is not on its goal. The smallest of them moves next. */
  private long misplaced;

  private long moves;

  // Both exceptions are kept as well as thrown, since the solver may wrap them or swallow them.
  private @Nullable RuntimeException sinkException;
  private @Nullable AssertionError failure;

  CheckedCall(int disks, int from, int via, int to, MoveSink sink) {
    this.disks = disks;
    this.from = from;
    this.via = via;
    this.to = to;
    this.sink = sink;
    pegOf = new int[disks + 1];
    Arrays.fill(pegOf, from);
    goalOf = new int[disks + 1];
    goalOf[disks] = to;
    findGoalsBelow(disks);
  }

  /** Throws what the sink has thrown, or an error that says what the solver did wrong. */
  void make(Solver solver) {
    try {
      solver.solve(disks, from, via, to, this);
    } catch (Exception | Error e) {
      if (sinkException != null && failure == null) {
        throw sinkException;
      }
      if (e instanceof OutOfMemoryError) {
        throw fail("fills the heap" + streamingAdvice(), e);
      }
      String place = e.getStackTrace().length == 0 ? "" : ", in " + e.getStackTrace()[0];
      throw fail("throws " + e + " at move " + (moves + 1) + place, e);
    }
    if (sinkException != null) {
      throw fail("swallows the exception that its sink throws at move " + moves, null);
    }
    if (misplaced != 0) {
      throw fail("stops before move " + (moves + 1) + ", which is " + rightMove(), null);
    }
    if (failure != null) {
      throw failure;
    }
  }

  @Override
  public void move(int disk, int source, int target) {
    if (sinkException != null || failure != null) {
      throw fail("goes on after its sink has thrown at move " + moves, null);
    }
    if (misplaced == 0 || disk != nextDisk() || source != pegOf[disk] || target != goalOf[disk]) {
      String played = words(disk, source, target);
      String instead = misplaced == 0 ? "but the tower is at its goal" : "not " + rightMove();
      throw fail("plays " + played + " as move " + (moves + 1) + ", " + instead, null);
    }
    moves++;
    pegOf[disk] = target;
    misplaced ^= 1L << disk;
    findGoalsBelow(disk);
    try {
      sink.move(disk, source, target);
    } catch (RuntimeException e) {
      sinkException = e;
      throw e;
    }
  }

  /**
   * A misplaced disk can move only when all smaller ones are on the third peg, so that peg becomes
   * their goal. This gives the only shortest solution.
   */
  private void findGoalsBelow(int largest) {
    for (int disk = largest; disk >= 1; disk--) {
      goalOf[disk - 1] = goalOf[disk];
      if (pegOf[disk] != goalOf[disk]) {
        misplaced |= 1L << disk;
        goalOf[disk - 1] = from + via + to - pegOf[disk] - goalOf[disk];
      }
    }
  }

  /** What to add when a call has run out of memory or time. */
  String streamingAdvice() {
    if (disks == 0 || moves > 0) {
      return "";
    }
    return ", before its first move: a solver must stream its moves, not collect them";
  }

  /** The error for this call's failure, which is about to be reported under this name. */
  AssertionError report(String name, @Nullable String reason, @Nullable Throwable cause) {
    String advice =
        disks == 0 ? "; this call has no disks, and a solver needs a case for that" : "";
    return new AssertionError(name + " " + reason + advice, cause);
  }

  private int nextDisk() {
    return Long.numberOfTrailingZeros(misplaced);
  }

  private String rightMove() {
    return words(nextDisk(), pegOf[nextDisk()], goalOf[nextDisk()]);
  }

  private static String words(int disk, int source, int target) {
    return "disk " + disk + " from peg " + source + " to peg " + target;
  }

  /** The first failure, which is this one unless there was an earlier. */
  private AssertionError fail(String reason, @Nullable Throwable cause) {
    if (failure == null) {
      failure = new AssertionError(reason, cause);
    }
    return failure;
  }

  @Override
  public String toString() {
    return "solve(" + disks + ", " + from + ", " + via + ", " + to + ")";
  }
}
