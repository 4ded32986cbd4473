package hanoi.formats.guess;

import hanoi.formats.words.Alphabet;
import hanoi.formats.words.Alphabets;
import hanoi.formats.words.Folding;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * One way to name the pegs. Letters in upper and in lower case are two ways, since "a" is a word
 * beside A, B and C.
 *
 * @param numeric whether a peg may look like a disk or a step
 */
record PegNaming(Alphabet names, List<String> spellings, boolean numeric) {
  /** The neighbours that make "a" a word and no peg, as in "a disk" and the Spanish "B a C". */
  private static final Pattern BESIDE_THE_WORD_A =
      Pattern.compile("P P|.* (?:dis[kc]|ring|small.*|large.*)");

  static Stream<PegNaming> spellingsOf(Alphabet names, int pegs) {
    String list = Folding.plain(names.list(pegs));
    boolean numeric = Stream.of(StringUtils.split(list, ", ")).anyMatch(StringUtils::isNumeric);
    return Stream.of(list, list.toLowerCase(Locale.ROOT))
        .distinct()
        .map(spelling -> new PegNaming(names, List.of(StringUtils.split(spelling, ", ")), numeric));
  }

  /** The peg that a token names, or 0. */
  int of(String token) {
    for (int peg = 1; peg <= spellings.size(); peg++) {
      String name = spellings.get(peg - 1);
      if (token.length() == 1 ? name.equals(token) : name.equalsIgnoreCase(token)) {
        return peg;
      }
    }
    return 0;
  }

  boolean twoAreIn(List<String> tokens) {
    int named = 0;
    for (String token : tokens) {
      named |= 1 << of(token);
    }
    return Integer.bitCount(named >> 1) > 1;
  }

  /** The tokens in lower case, with N for a number, P for a peg, and Q for what could be either. */
  List<String> symbols(List<String> tokens) {
    List<String> symbols = new ArrayList<>(tokens);
    symbols.replaceAll(this::symbol);
    for (int at = 0; at + 1 < tokens.size(); at++) {
      if (tokens.get(at).equalsIgnoreCase("a") && names.equals(Alphabets.LETTERS)) {
        String around = (at == 0 ? "" : symbols.get(at - 1)) + " " + symbols.get(at + 1);
        symbols.set(at, BESIDE_THE_WORD_A.matcher(around).matches() ? "a" : symbols.get(at));
      }
    }
    return symbols;
  }

  private String symbol(String token) {
    if (StringUtils.isNumeric(token.startsWith("-") ? token.substring(1) : token)) {
      return numeric ? "Q" : "N";
    }
    boolean peg = of(token) > 0 || Character.getType(token.charAt(0)) == Character.PRIVATE_USE;
    return peg ? (numeric ? "Q" : "P") : token.toLowerCase(Locale.ROOT);
  }
}
