package hanoi.formats.text;

/**
 * The words in which the library suggests a remedy. It knows no flags; the command line puts the
 * name of its own in their place.
 */
public enum Hint {
  GUESS("a guesser may read it"),
  PEG_NAMES("have the pegs named"),
  FIELD("have the field found as");

  private final String words;

  Hint(String words) {
    this.words = words;
  }

  @Override
  public String toString() {
    return words;
  }
}
