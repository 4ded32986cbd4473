package hanoi.formats.guess;

import static java.util.stream.Collectors.joining;

import hanoi.formats.text.Alphabet;
import hanoi.formats.text.Alphabets;
import hanoi.formats.text.Folding;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * A way to name the pegs, and so to find the fields of a text: its numbers and its pegs. Letters in
 * upper and in lower case are two alphabets, since "a" is a word beside A, B and C.
 *
 * @param numeric whether a peg may look like a disk or a step
 * @param name the pattern of a peg that is no number
 */
record WordingAlphabet(Alphabet names, int pegs, boolean numeric, String name, Pattern field) {

  /** A whole number: no part of a fraction or a power. */
  private static final String NUMBER =
      "(?:-(?<=[ (\\[,]-)\\d|\\d(?<![\\d^]\\d)(?<!\\d\\.\\d))\\d*+(?!\\.\\d|\\^)";

  /** Capitals may be glued to words and to each other, as in fromAtoC and AC. */
  private static final String CAPITAL =
      "[%1$s](?:(?<![A-Z&&[^%1$s]].)(?=(?:[a-z]*+[%1$s]){0,2}+(?![a-zA-Z]))|(?<=[a-z].)(?![A-Z]))";

  /** No place inside a word or a number. Scripts from U+2E80 on put no spaces between words. */
  private static final String EDGE =
      "(?!(?<=%1$s)%1$s|(?<=\\d)\\d)".formatted("[\\p{L}&&[\\x00-\\u2e7f]]");

  /** Those to choose from, the likeliest first. */
  static List<WordingAlphabet> candidates(Given given) {
    int pegs = given.puzzle().start().pegs();
    List<Alphabet> choice = given.names() == null ? Alphabets.usual(pegs) : List.of(given.names());
    List<WordingAlphabet> alphabets = new ArrayList<>();
    for (Alphabet names : choice) {
      String words = Folding.plain(names.list(pegs));
      Stream.of(words, words.toUpperCase(Locale.ROOT), words.toLowerCase(Locale.ROOT))
          .distinct()
          .forEach(spelling -> alphabets.add(of(names, List.of(spelling.split(", ")))));
    }
    return alphabets;
  }

  private static WordingAlphabet of(Alphabet names, List<String> words) {
    String capitals = words.stream().filter(word -> word.matches("[A-Z]")).collect(joining());
    String name =
        words.stream()
            .filter(word -> !word.matches("\\d+"))
            .sorted(Comparator.comparing(String::length).reversed())
            .map(word -> word.matches("[A-Z]") ? CAPITAL.formatted(capitals) : wholeWord(word))
            .distinct()
            .collect(joining("|"));
    boolean numeric = words.stream().anyMatch(StringUtils::isNumeric);
    Pattern field = Pattern.compile(name.isEmpty() ? NUMBER : name + "|" + NUMBER);
    return new WordingAlphabet(names, words.size(), numeric, name, field);
  }

  private static String wholeWord(String name) {
    String word = name.matches("[a-z]") ? name : "(?iu:" + Pattern.quote(name) + ")";
    return "(?=" + word + ")" + EDGE + word + EDGE;
  }

  /** The peg that a field names, or 0. */
  int pegOf(String value) {
    int place = numeric || isName(value) ? names.find(value) : 0;
    return place <= pegs ? place : 0;
  }

  boolean namesTwoPegs(String text) {
    IntStream named = field.matcher(text).results().mapToInt(found -> pegOf(found.group()));
    return named.filter(peg -> peg > 0).distinct().limit(2).count() == 2;
  }

  /** Whether a field is a peg that cannot be taken for a number. */
  boolean isName(String value) {
    return !numeric && !StringUtils.isNumeric(value) && !value.startsWith("-");
  }

  /** The pattern of a name, or of a number. */
  String group(boolean ofName) {
    return "(" + (ofName ? name : numeric ? field : NUMBER) + ")";
  }
}
