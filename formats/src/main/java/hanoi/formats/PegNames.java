package hanoi.formats;

import hanoi.core.Position;
import hanoi.formats.text.BadInputException;
import hanoi.formats.text.Field;
import hanoi.formats.text.Folding;
import hanoi.formats.text.Words;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * What the pegs are called, from left to right. Names are words, so no format has to escape them.
 */
public final class PegNames {

  /** The default: 1, 2, 3 and so on, for as many pegs as there can be. */
  public static final PegNames NUMBERS = numbers();

  private final List<String> names;
  private final Map<String, Integer> pegOfName = new HashMap<>();

  private PegNames(List<String> names) {
    this.names = List.copyOf(names);
    for (String name : names) {
      if (pegOfName.putIfAbsent(Folding.fold(name), pegOfName.size() + 1) != null) {
        throw new BadInputException(
            "peg names must differ in more than case, but " + Words.quote(name) + " is repeated");
      }
    }
    // Answers mostly spell a name as it is, which then needs no folding.
    names.forEach(name -> pegOfName.putIfAbsent(name, names.indexOf(name) + 1));
  }

  private static PegNames numbers() {
    List<String> numbers = new ArrayList<>();
    for (int peg = 1; peg <= Position.MAX_PEGS; peg++) {
      numbers.add(Integer.toString(peg));
    }
    return new PegNames(numbers);
  }

  /** One name per peg: letters of any script, digits and {@code _}. */
  public static PegNames of(String... names) {
    BadInputException.require(
        names.length <= Position.MAX_PEGS, "there are at most " + Position.MAX_PEGS + " pegs");
    for (String name : names) {
      if (!name.matches(Field.PEG_NAME)) {
        throw new BadInputException(
            "a peg name is 1 to "
                + Field.MAX_PEG_NAME
                + " letters, digits or _, but "
                + Words.quote(name)
                + " is not");
      }
    }
    PegNames checked = new PegNames(List.of(names));
    checked.requireAtLeast(Position.MIN_PEGS);
    return checked;
  }

  /** The name of a peg. */
  public String name(int peg) {
    return names.get(peg - 1);
  }

  /** The peg that a word names, whatever its case, or 0 if there is none. */
  public int find(String word) {
    Integer peg = pegOfName.get(word);
    if (peg == null) {
      String folded = Folding.fold(word);
      peg =
          pegOfName.getOrDefault(
              folded, pegOfName.get(Words.number(folded).map(BigInteger::toString).orElse(folded)));
    }
    return peg == null ? 0 : peg;
  }

  /** The names of the first so many pegs, for a message. */
  public String list(int pegs) {
    return String.join(", ", names.subList(0, pegs));
  }

  List<String> all() {
    return names;
  }

  void requireAtLeast(int pegs) {
    if (names.size() < pegs) {
      throw new BadInputException(pegs + " pegs need as many names");
    }
  }
}
