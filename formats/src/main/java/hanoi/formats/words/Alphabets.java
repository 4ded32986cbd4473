package hanoi.formats.words;

import hanoi.core.Position;
import hanoi.formats.text.Hint;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The names that people commonly give the pegs. */
public final class Alphabets {

  public static final Alphabet LETTERS = new Alphabet(List.of("ABCDEFGHIJKLMNOP".split("")));
  public static final Alphabet LAST_LETTERS = new Alphabet(List.of("X", "Y", "Z"));
  private static final Alphabet NUMBERS = Alphabet.numbersFrom(1);
  private static final Alphabet FROM_ZERO = Alphabet.numbersFrom(0);
  private static final Alphabet SIDES = new Alphabet(List.of("left", "middle", "right"));

  private Alphabets() {}

  /** The alphabets that have names for all the pegs, the likeliest first. */
  public static List<Alphabet> usual(int pegs) {
    return pegs == Position.MIN_PEGS
        ? List.of(LETTERS, LAST_LETTERS, NUMBERS, FROM_ZERO, SIDES)
        : List.of(LETTERS, NUMBERS, FROM_ZERO);
  }

  /** For a word that is no peg: the usual names that it is among, if any. */
  public static @Nullable Hint hint(String word, int pegs) {
    return usual(pegs).stream()
        .filter(names -> names.find(word) > 0 && names.find(word) <= pegs)
        .findFirst()
        .map(names -> new Hint.NamePegs(names.list(pegs).replace(" ", "")))
        .orElse(null);
  }
}
