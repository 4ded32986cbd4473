package hanoi.core;

import java.util.Locale;

/** Between which pegs a disk may move. The restricted rules are for three pegs. */
public enum Rule {
  /** A disk may move between any two pegs. */
  CLASSIC("between any two pegs"),
  /** A disk may move only between neighbouring pegs. */
  ADJACENT("only between neighbouring pegs"),
  /** A disk may move only from 1 to 2, from 2 to 3 and from 3 to 1. */
  CYCLIC("only to the next peg, or from the last to the first");

  private final String wording;

  Rule(String wording) {
    this.wording = wording;
  }

  boolean allows(int from, int to) {
    return this == CLASSIC || (this == ADJACENT ? Math.abs(from - to) == 1 : to == from % 3 + 1);
  }

  String wording() {
    return wording;
  }

  /** The name in lower case. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
