package hanoi.cli;

import hanoi.core.Move;
import hanoi.core.MoveSink;
import java.util.Iterator;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/** Holds a solver's moves against the right ones, and cancels it at the first that differs. */
final class MoveMatcher implements MoveSink {
  private final Iterator<Move> rightMoves;
  private long number;
  private @Nullable Move due;
  private @Nullable Move wrong;

  MoveMatcher(Iterator<Move> rightMoves) {
    this.rightMoves = rightMoves;
    advance();
  }

  @Override
  public void move(int disk, int from, int to) {
    Move played = new Move(disk, from, to);
    if (!played.equals(due)) {
      wrong = played;
      throw new CancellationException();
    }
    advance();
  }

  private void advance() {
    number++;
    due = rightMoves.hasNext() ? rightMoves.next() : null;
  }

  /** The end of a sentence about two solvers, once this one has stopped. */
  String difference() {
    return due == null && wrong == null
        ? "differ, but not in a move that a second run could find"
        : "first differ at move " + number + ": " + words(due) + " against " + words(wrong);
  }

  private static String words(@Nullable Move move) {
    return move == null
        ? "no move"
        : "'move disk %s from peg %s to peg %s'".formatted(move.disk(), move.from(), move.to());
  }
}
