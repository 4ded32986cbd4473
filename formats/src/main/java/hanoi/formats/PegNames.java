package hanoi.formats;

import hanoi.core.Position;
import hanoi.formats.text.BadInputException;
import hanoi.formats.words.Alphabet;
import hanoi.formats.words.Words;
import java.util.List;

/**
 * What the pegs are called, from left to right. Names are words, so no format has to escape them.
 */
public final class PegNames {
  /** The default: 1, 2, 3 and so on, for as many pegs as there can be. */
  public static final PegNames NUMBERS = new PegNames(Alphabet.numbersFrom(1));

  private final Alphabet alphabet;

  PegNames(Alphabet alphabet) {
    this.alphabet = alphabet;
  }

  /**
   * Names for the pegs.
   *
   * @param names one for each peg, of 1 to 32 letters of any script, digits or {@code _}
   * @return the names, for a layout, a guesser or a judge's input
   * @throws BadInputException if there are fewer than 3 names or more than 16, if one is no word,
   *     or if two differ only in case
   */
  public static PegNames of(String... names) {
    BadInputException.require(
        names.length <= Position.MAX_PEGS, "there are at most " + Position.MAX_PEGS + " pegs");
    for (String name : names) {
      BadInputException.require(
          name.matches(Alphabet.NAME),
          "a peg name is 1 to %s letters, digits or _, but %s is not"
              .formatted(Alphabet.MAX_NAME_LENGTH, Words.quote(name)));
    }
    PegNames checked = new PegNames(new Alphabet(List.of(names)));
    checked.requireAtLeast(Position.MIN_PEGS);
    return checked;
  }

  /**
   * Lists the names.
   *
   * @return all of them, from left to right
   */
  public List<String> names() {
    return alphabet.names();
  }

  /**
   * Names a peg.
   *
   * @param peg counted from 1
   * @return its name
   * @throws IndexOutOfBoundsException if it has none
   */
  public String name(int peg) {
    return alphabet.name(peg);
  }

  /**
   * Finds the peg that a word names, whatever its case.
   *
   * @param word any text
   * @return the peg, counted from 1, or 0 if there is none
   */
  public int find(String word) {
    return alphabet.find(word);
  }

  /**
   * Lists names for a message.
   *
   * @param pegs how many, from the left
   * @return those names, with commas between them
   */
  public String list(int pegs) {
    return alphabet.list(pegs);
  }

  Alphabet alphabet() {
    return alphabet;
  }

  void requireAtLeast(int pegs) {
    if (names().size() < pegs) {
      throw new BadInputException(pegs + " pegs need as many names");
    }
  }
}
