package hanoi.formats.text;

import hanoi.core.Position;
import hanoi.formats.PegNames;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The names that people give the pegs unasked. */
public final class Alphabets {

  public static final PegNames LETTERS =
      of(Position.MAX_PEGS, place -> Character.toString('A' + place));
  public static final PegNames LAST_LETTERS = PegNames.of("X", "Y", "Z");
  public static final PegNames FROM_ZERO = of(Position.MAX_PEGS, Integer::toString);

  private Alphabets() {}

  private static PegNames of(int pegs, IntFunction<String> name) {
    return PegNames.of(IntStream.range(0, pegs).mapToObj(name).toArray(String[]::new));
  }

  /** Those that have names for so many pegs, the likeliest first. */
  public static List<PegNames> usual(int pegs) {
    return pegs == Position.MIN_PEGS
        ? List.of(LETTERS, LAST_LETTERS, PegNames.NUMBERS, FROM_ZERO)
        : List.of(LETTERS, PegNames.NUMBERS, FROM_ZERO);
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
