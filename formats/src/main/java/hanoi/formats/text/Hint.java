package hanoi.formats.text;

/** What may help to read an answer that could not be read. The caller puts it in its own words. */
public sealed interface Hint {

  /** A guesser may read the answer. */
  record Guess() implements Hint {}

  /** A guesser may read the answer, if it is given the template of a move. */
  record GiveLine() implements Hint {}

  /** The text is within the limits, and a JVM with a larger heap may read it. */
  record EnlargeHeap() implements Hint {}

  /**
   * The answer seems to hold several cases, which can be checked against a judge's input.
   *
   * @param judge the name of that judge's format
   */
  record CheckCases(String judge) implements Hint {}

  /**
   * The pegs may have other names.
   *
   * @param likely the names that seem to fit, with commas between them; empty if none do
   */
  record NamePegs(String likely) implements Hint {}

  /**
   * A row may hold a field under another key.
   *
   * @param field its name
   */
  record NameKey(String field) implements Hint {}
}
