package hanoi.core;

import java.math.BigInteger;
import java.util.function.IntFunction;

/** Plays moves under the rules and judges them, in memory that does not grow with their number. */
public final class Replay implements MoveSink {
  private static final int NONE = 0;

  private final Puzzle puzzle;
  private final IntFunction<String> pegName;
  private final int[] topOfPeg;
  private final int[] belowDisk;
  private final byte[] homeOfDisk;
  private int misplaced;
  private long moves;

  /**
   * A replay that begins at a puzzle's start, and calls the pegs by their numbers.
   *
   * @param puzzle gives the start, the goal and the rule
   */
  public Replay(Puzzle puzzle) {
    this(puzzle, Integer::toString);
  }

  /**
   * A replay that begins at a puzzle's start, with names for the pegs.
   *
   * @param puzzle gives the start, the goal and the rule
   * @param pegName gives the name by which messages call a peg, from its number
   */
  public Replay(Puzzle puzzle, IntFunction<String> pegName) {
    this.puzzle = puzzle;
    this.pegName = pegName;
    Position start = puzzle.start();
    topOfPeg = new int[start.pegs() + 1];
    belowDisk = new int[start.disks() + 1];
    homeOfDisk = new byte[start.disks() + 1];
    for (int disk = start.disks(); disk >= 1; disk--) {
      put(disk, start.pegOf(disk));
      homeOfDisk[disk] = (byte) puzzle.goal().pegOf(disk);
      misplaced += start.pegOf(disk) == homeOfDisk[disk] ? 0 : 1;
    }
  }

  /**
   * Makes a move.
   *
   * @param disk the disk that moves, counted from 1, the smallest
   * @param from the peg that the disk leaves, counted from 1
   * @param to the peg that it goes to
   * @throws IllegalMoveException if the move breaks a rule; the position then stays as it was
   */
  @Override
  public void move(int disk, int from, int to) {
    requirePeg(from);
    requirePeg(to);
    if (disk < 1 || disk >= belowDisk.length) {
      throw illegal("names disk %s, but there is no such disk".formatted(disk));
    }
    int top = top(from);
    if (top != disk) {
      throw illegal(
          "takes disk %s from peg %s, but it is not on top there: disk %s is"
              .formatted(disk, pegName.apply(from), top));
    }
    requireRoute(disk, from, to);
    if (topOfPeg[to] != NONE && topOfPeg[to] < disk) {
      throw illegal(
          "puts the larger disk %s on the smaller disk %s, on peg %s"
              .formatted(disk, topOfPeg[to], pegName.apply(to)));
    }
    topOfPeg[from] = belowDisk[disk];
    put(disk, to);
    int home = homeOfDisk[disk];
    misplaced += (from == home ? 1 : 0) - (to == home ? 1 : 0);
    moves++;
  }

  /**
   * Moves whichever disk is on top of a peg.
   *
   * @param from the peg that the disk leaves, counted from 1
   * @param to the peg that it goes to
   * @throws IllegalMoveException if the move breaks a rule; the position then stays as it was
   */
  public void moveTop(int from, int to) {
    requirePeg(from);
    move(top(from), from, to);
  }

  /**
   * Counts the moves so far.
   *
   * @return the number of legal moves made
   */
  public long moves() {
    return moves;
  }

  /**
   * Tells whether the puzzle is solved.
   *
   * @return whether the disks now stand at a goal
   */
  public boolean solved() {
    return misplaced == 0 || (puzzle.hasAlternatives() && puzzle.solvedAt(position()) != null);
  }

  /**
   * Tells where the disks are now.
   *
   * @return a position that later moves do not change
   */
  public Position position() {
    byte[] pegOfDisk = new byte[belowDisk.length];
    for (int peg = 1; peg < topOfPeg.length; peg++) {
      for (int disk = topOfPeg[peg]; disk != NONE; disk = belowDisk[disk]) {
        pegOfDisk[disk] = (byte) peg;
      }
    }
    return new Position(topOfPeg.length - 1, pegOfDisk);
  }

  /**
   * Judges the answer as if it ended here. More moves may still follow.
   *
   * @return a verdict that is optimal, longer or unfinished
   */
  public Verdict verdict() {
    Position end = position();
    Puzzle solved = puzzle.solvedAt(end);
    if (solved == null) {
      BigInteger remaining = puzzle.restFrom(end).map(Plan::length).orElse(null);
      return Verdict.unfinished(moves, puzzle.plan().length(), remaining, shortfall(end));
    }
    Verdict verdict = Verdict.solved(moves, solved.plan().length());
    if (!puzzle.hasAlternatives() || end.towerPeg() == 0) {
      return verdict;
    }
    String reason = ending(end) + (verdict.reason() == null ? "" : ", and " + verdict.reason());
    return verdict.withReason(reason);
  }

  private String shortfall(Position end) {
    int home = puzzle.goal().towerPeg();
    if (moves > 0 && end.towerPeg() > 0 && home > 0 && !puzzle.hasAlternatives()) {
      return ending(end) + ", not on peg " + pegName.apply(home);
    }
    return "the answer stops before the goal";
  }

  private String ending(Position tower) {
    return "the tower ends on peg " + pegName.apply(tower.towerPeg());
  }

  private int top(int peg) {
    if (topOfPeg[peg] == NONE) {
      throw illegal("takes a disk from peg %s, which is empty".formatted(pegName.apply(peg)));
    }
    return topOfPeg[peg];
  }

  private void put(int disk, int peg) {
    belowDisk[disk] = topOfPeg[peg];
    topOfPeg[peg] = disk;
  }

  private void requirePeg(int peg) {
    if (peg < 1 || peg >= topOfPeg.length) {
      throw illegal("names peg %s, but there is no such peg".formatted(peg));
    }
  }

  private void requireRoute(int disk, int from, int to) {
    if (from == to) {
      throw illegal("puts disk %s back on the same peg, %s".formatted(disk, pegName.apply(to)));
    }
    if (!puzzle.rule().allows(from, to)) {
      throw illegal(
          "takes disk %s from peg %s to peg %s, but under the %s rule a disk moves %s"
              .formatted(
                  disk,
                  pegName.apply(from),
                  pegName.apply(to),
                  puzzle.rule(),
                  puzzle.rule().wording()));
    }
  }

  private IllegalMoveException illegal(String reason) {
    return new IllegalMoveException(moves + 1, reason);
  }
}
