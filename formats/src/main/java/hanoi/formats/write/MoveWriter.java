package hanoi.formats.write;

import hanoi.core.Plan;
import hanoi.core.Position;
import java.math.BigInteger;

/** Puts the moves of a case on a buffer. The lines around them are the printer's. */
public interface MoveWriter {
  /**
   * Writes a solution, or a part of one.
   *
   * @param start where the disks are before the whole solution
   * @param skipped how many of its moves come before these
   * @param closes whether the case's text ends with these
   */
  void write(Plan plan, Position start, BigInteger skipped, boolean closes);

  /** The number of moves written so far, in all cases. */
  long moves();

  /** A lower bound on the bytes that each move takes, in a puzzle of so many disks. */
  int leastBytesPerMove(int disks);
}
