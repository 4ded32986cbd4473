package hanoi.cli.compare;

/** What {@code compare} gets from a solver, or from the block path, for one puzzle and format. */
sealed interface Written {

  /** What a row shows of it. */
  String text();

  /**
   * A whole output.
   *
   * @param text its SHA-256 in hexadecimal
   */
  record Checksum(String text) implements Written {}

  /**
   * An output that ended at a wrong move.
   *
   * @param text the solver's name, and what it did
   */
  record Fault(String text) implements Written {}
}
