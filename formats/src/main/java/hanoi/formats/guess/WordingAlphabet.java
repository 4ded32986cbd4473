package hanoi.formats.guess;

import hanoi.formats.PegNames;
import hanoi.formats.text.Alphabets;
import hanoi.formats.text.Folding;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.CharUtils;
import org.apache.commons.lang3.StringUtils;

/**
 * A way to name the pegs. Single letters in upper and in lower case are two, since "a" is a word
 * beside A, B and C.
 *
 * @param words the names as the answer would spell them
 * @param names the same for the referee
 * @param numeric whether a peg may look like a disk or a step
 */
record WordingAlphabet(List<String> words, PegNames names, boolean numeric) {

  /** Those to choose from, the likeliest first. */
  static List<WordingAlphabet> candidates(Given given) {
    List<WordingAlphabet> alphabets = new ArrayList<>();
    for (PegNames names :
        given.names() == null ? Alphabets.usual(given.pegs()) : List.of(given.names())) {
      List<String> words =
          IntStream.rangeClosed(1, given.pegs()).mapToObj(names::name).map(Folding::plain).toList();
      boolean numeric = words.stream().anyMatch(StringUtils::isNumeric);
      Stream.of(
              words,
              respell(words, StringUtils::capitalize),
              respell(words, StringUtils::uncapitalize))
          .distinct()
          .forEach(spelling -> alphabets.add(new WordingAlphabet(spelling, names, numeric)));
    }
    return alphabets;
  }

  private static List<String> respell(List<String> words, UnaryOperator<String> letterCase) {
    return words.stream().map(word -> isLetter(word) ? letterCase.apply(word) : word).toList();
  }

  private static boolean isLetter(String word) {
    return word.length() == 1 && CharUtils.isAsciiAlpha(word.charAt(0));
  }

  /** The names that the lexer would not find by itself, the longest first. */
  List<String> unusualWords() {
    return words.stream()
        .filter(word -> !isLetter(word) && !word.matches("0|[1-9][0-9]*"))
        .sorted(Comparator.comparing(String::length).reversed())
        .toList();
  }

  boolean isPeg(String token) {
    return words.contains(token);
  }

  boolean isPegInAnyCase(String token) {
    return isPeg(token) || (isLetter(token) && isPeg(StringUtils.swapCase(token)));
  }

  boolean areTwoPegs(String one, String other) {
    return isPeg(one) && isPeg(other) && !one.equals(other);
  }

  /** What stands for a peg in a sentence's form. */
  String kind() {
    return numeric ? WordingSentence.NUMBER : WordingSentence.NAME;
  }
}
