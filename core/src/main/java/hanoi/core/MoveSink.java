package hanoi.core;

/**
 * Receives the moves of a {@link Solver} or a {@link Plan}. A move is three numbers and no object,
 * so that playing allocates nothing.
 */
@FunctionalInterface
public interface MoveSink {
  /**
   * Takes the next move. Moves come in the order of play and one at a time, so a sink needs no
   * locks. It need not check that a move is legal; {@link Replay} is a sink that does.
   *
   * <p>To stop early, throw an unchecked exception. No further move is then played, and the
   * exception reaches whoever started the play.
   *
   * @param disk the disk that moves, counted from 1, the smallest
   * @param from the peg on top of which it lies, counted from 1
   * @param to the peg on top of which it is put, which is another one
   */
  void move(int disk, int from, int to);
}
