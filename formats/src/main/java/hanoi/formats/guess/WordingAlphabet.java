package hanoi.formats.guess;

import hanoi.core.Position;
import hanoi.formats.PegNames;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.CharUtils;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * A way to name the pegs. Upper and lower case are two, since "a" is a word beside A, B and C.
 *
 * @param words the names as the answer would spell them
 * @param names the same for the referee
 */
record Alphabet(List<String> words, PegNames names) {
  private static final List<Alphabet> USUAL =
      Stream.of(
              IntStream.range(0, Position.MAX_PEGS).mapToObj(i -> Character.toString('A' + i)),
              Stream.of("X", "Y", "Z"),
              IntStream.rangeClosed(1, Position.MAX_PEGS).mapToObj(Integer::toString),
              IntStream.range(0, Position.MAX_PEGS).mapToObj(Integer::toString))
          .map(Stream::toList)
          .flatMap(words -> spellings(words).stream())
          .map(words -> new Alphabet(words, PegNames.of(words.toArray(String[]::new))))
          .toList();

  /** Those to choose from, the likeliest first. */
  static List<Alphabet> candidates(@Nullable PegNames given, int pegs) {
    if (given == null) {
      return USUAL.stream()
          .filter(usual -> usual.words.size() >= pegs)
          .map(usual -> new Alphabet(usual.words.subList(0, pegs), usual.names))
          .toList();
    }
    return spellings(IntStream.rangeClosed(1, pegs).mapToObj(given::name).toList()).stream()
        .map(words -> new Alphabet(words, given))
        .toList();
  }

  private static List<List<String>> spellings(List<String> words) {
    return areLetters(words)
        ? List.of(
            words.stream().map(StringUtils::capitalize).toList(),
            words.stream().map(StringUtils::uncapitalize).toList())
        : List.of(words);
  }

  private static boolean areLetters(List<String> words) {
    return words.stream()
        .allMatch(word -> word.length() == 1 && CharUtils.isAsciiAlpha(word.charAt(0)));
  }

  /** The names that the lexer would not find by itself, the longest first. */
  List<String> unusualWords() {
    return areLetters(words)
        ? List.of()
        : words.stream()
            .filter(word -> !word.matches("0|[1-9][0-9]*"))
            .sorted(Comparator.comparing(String::length).reversed())
            .toList();
  }

  boolean isPeg(String token) {
    return words.contains(token);
  }

  boolean isPegInAnyCase(String token) {
    return isPeg(token) || (token.length() == 1 && isPeg(StringUtils.swapCase(token)));
  }

  /** Whether a peg looks like a disk or a step. */
  boolean isNumeric() {
    for (String word : words) {
      if (StringUtils.isNumeric(word)) {
        return true;
      }
    }
    return false;
  }
}
