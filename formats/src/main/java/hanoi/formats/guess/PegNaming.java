package hanoi.formats.guess;

import hanoi.formats.words.Alphabet;
import hanoi.formats.words.Alphabets;
import hanoi.formats.words.Folding;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * One way to name the pegs. Letters in upper and in lower case are two ways, since "a" is a word
 * beside A, B and C.
 *
 * @param spellings the name of each peg, as it is written in this way
 * @param numeric whether a peg may look like a disk or a step
 */
record PegNaming(Alphabet names, List<String> spellings, boolean numeric) {
  /** What {@link #pegOf} gives for a word that names no peg. */
  static final int NO_PEG = 0;

  /** The words after "a" that make it an article. */
  private static final Pattern AFTER_AN_ARTICLE = Pattern.compile("dis[kc]|ring|small.*|large.*");

  /** Letters that are words, or the ends of "it's" and "don't". */
  private static final Set<String> ENGLISH_LETTERS = Set.of("a", "A", "i", "I", "s", "t");

  private static final Pattern NO_VALUE =
      Pattern.compile(FormPattern.NO_VALUE, Pattern.CASE_INSENSITIVE);

  /** The ways to write an alphabet: as it is, and in lower case. */
  static Stream<PegNaming> spellingsOf(Alphabet names, int pegs) {
    List<String> plain = names.names().stream().limit(pegs).map(Folding::plain).toList();
    List<String> lower = plain.stream().map(name -> name.toLowerCase(Locale.ROOT)).toList();
    boolean numeric = plain.stream().anyMatch(StringUtils::isNumeric);
    return Stream.of(plain, lower).distinct().map(each -> new PegNaming(names, each, numeric));
  }

  /** The peg that a word names, or {@link #NO_PEG}. Case matters only in a name of one letter. */
  int pegOf(String word) {
    for (int peg = 1; peg <= spellings.size(); peg++) {
      String name = spellings.get(peg - 1);
      if (word.length() == 1 ? name.equals(word) : name.equalsIgnoreCase(word)) {
        return peg;
      }
    }
    return NO_PEG;
  }

  /** Whether the words name two different pegs. */
  boolean twoAreIn(List<String> words) {
    int first = NO_PEG;
    for (String word : words) {
      int peg = pegOf(word);
      if (first == NO_PEG) {
        first = peg;
      } else if (peg != NO_PEG && peg != first) {
        return true;
      }
    }
    return false;
  }

  /** The words of a sentence, each with what it can stand for under these names. */
  List<Token> classify(List<String> words) {
    List<Token> tokens = new ArrayList<>(words.size());
    for (String word : words) {
      tokens.add(new Token(word, kindOf(word)));
    }
    if (names.equals(Alphabets.LETTERS)) {
      for (int at = 0; at + 1 < tokens.size(); at++) {
        if (isTheWordA(tokens, at)) {
          tokens.set(at, new Token(words.get(at), Token.Kind.OTHER));
        }
      }
    }
    return tokens;
  }

  /** The tokens, in which all that looks like a peg is one, even if there is no such peg. */
  List<Token> withUnknownPegs(List<Token> tokens) {
    Token.Kind peg = numeric ? Token.Kind.NUMBER_OR_PEG : Token.Kind.PEG;
    return tokens.stream()
        .map(
            token ->
                !token.isField() && looksLikeAPeg(token.text())
                    ? new Token(token.text(), peg)
                    : token)
        .toList();
  }

  /** Whether a word is a letter of the pegs' own case, or what a program prints for no value. */
  private boolean looksLikeAPeg(String word) {
    if (NO_VALUE.matcher(word).matches()) {
      return true;
    }
    String name = spellings.get(0);
    boolean letter = word.length() == 1 && Character.isLetter(word.charAt(0));
    boolean englishWord = ENGLISH_LETTERS.contains(word);
    return letter
        && !englishWord
        && Character.getType(word.charAt(0)) == Character.getType(name.charAt(0));
  }

  private Token.Kind kindOf(String word) {
    boolean number = StringUtils.isNumeric(word.startsWith("-") ? word.substring(1) : word);
    if (!number && pegOf(word) == NO_PEG && !GivenLines.standsForAPeg(word)) {
      return Token.Kind.OTHER;
    }
    if (numeric) {
      return Token.Kind.NUMBER_OR_PEG;
    }
    return number ? Token.Kind.NUMBER : Token.Kind.PEG;
  }

  /** Whether a token is the word "a" and no peg, as in "a disk" and the Spanish "B a C". */
  private static boolean isTheWordA(List<Token> tokens, int at) {
    if (!tokens.get(at).text().equalsIgnoreCase("a")) {
      return false;
    }
    Token next = tokens.get(at + 1);
    boolean betweenPegs =
        at > 0 && tokens.get(at - 1).kind() == Token.Kind.PEG && next.kind() == Token.Kind.PEG;
    return betweenPegs || AFTER_AN_ARTICLE.matcher(next.symbol()).matches();
  }
}
