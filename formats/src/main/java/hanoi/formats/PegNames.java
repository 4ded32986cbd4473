package hanoi.formats;

import hanoi.core.Position;
import hanoi.formats.text.Alphabet;
import hanoi.formats.text.BadInputException;
import hanoi.formats.text.Field;
import hanoi.formats.text.Words;
import java.util.List;

/**
 * What the pegs are called, from left to right. Names are words, so no format has to escape them.
 */
public final class PegNames extends Alphabet {
  /** The default: 1, 2, 3 and so on, for as many pegs as there can be. */
  public static final PegNames NUMBERS = new PegNames(numbersFrom(1));

  PegNames(List<String> names) {
    super(names);
  }

  /** One name per peg: letters of any script, digits and {@code _}. */
  public static PegNames of(String... names) {
    BadInputException.require(
        names.length <= Position.MAX_PEGS, "there are at most " + Position.MAX_PEGS + " pegs");
    for (String name : names) {
      BadInputException.require(
          name.matches(Field.PEG_NAME),
          "a peg name is 1 to %s letters, digits or _, but %s is not"
              .formatted(Field.MAX_PEG_NAME, Words.quote(name)));
    }
    PegNames checked = new PegNames(List.of(names));
    checked.requireAtLeast(Position.MIN_PEGS);
    return checked;
  }

  void requireAtLeast(int pegs) {
    if (names().size() < pegs) {
      throw new BadInputException(pegs + " pegs need as many names");
    }
  }
}
