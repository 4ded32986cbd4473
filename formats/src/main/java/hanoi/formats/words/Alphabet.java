package hanoi.formats.words;

import hanoi.core.Position;
import hanoi.formats.text.BadInputException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The pegs' names from left to right, and the peg that each names. */
public final class Alphabet {
  public static final int MAX_NAME_LENGTH = 32;

  /** The pattern of a peg's name. */
  public static final String NAME = "[\\p{L}\\p{M}\\p{Nd}\\p{Nl}_]{1," + MAX_NAME_LENGTH + "}";

  private final List<String> names;
  private final Map<String, Integer> pegOfName = new HashMap<>();

  public Alphabet(List<String> names) {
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

  /** Numbers for as many pegs as there can be. */
  public static Alphabet numbersFrom(int first) {
    List<String> numbers = new ArrayList<>();
    for (int place = 0; place < Position.MAX_PEGS; place++) {
      numbers.add(Integer.toString(first + place));
    }
    return new Alphabet(numbers);
  }

  public List<String> names() {
    return names;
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
      String number = Words.number(folded).map(BigInteger::toString).orElse(folded);
      peg = pegOfName.getOrDefault(folded, pegOfName.get(number));
    }
    return peg == null ? 0 : peg;
  }

  /** The names of the first so many pegs, for a message. */
  public String list(int pegs) {
    return String.join(", ", names.subList(0, pegs));
  }
}
