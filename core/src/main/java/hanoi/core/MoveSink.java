package hanoi.core;

/** Receives moves in order. An exception that it throws ends the run and reaches the caller. */
@FunctionalInterface
public interface MoveSink {
  /** Takes the next move. */
  void move(int disk, int from, int to);
}
