package hanoi.formats.guess;

import hanoi.core.Position;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** A word that stands for a disk's number, and must fit the disk that moves. */
final class DiskWord {
  private static final List<String> NUMERALS = List.of("one", "two", "three", "four", "five");

  /** Not as in "second largest" or "the smaller disks", which name no one disk. */
  static final String WORD =
      "(?=small|medium|larg|big)(?<! (?:second|third|next|nd|rd|extra) (?:- )?)\\w++(?! (?:\\w+ )?(?:dis[kc]|ring)s)"
          + "|(?<=dis[kc] )(?:[a-z]|%s)(?= )".formatted(String.join("|", NUMERALS));

  private static final Pattern PATTERN = Sentence.pattern(WORD);

  private DiskWord() {}

  /** The first such word in a form, or else nothing. */
  static String wordIn(String form) {
    return PATTERN.matcher(form).results().map(MatchResult::group).findFirst().orElse("");
  }

  /** Whether the word fits the disk on top of a peg. */
  static boolean fits(String word, Position position, int peg) {
    List<Integer> stack = position.stack(peg);
    int disk = stack.get(stack.size() - 1);
    int disks = position.disks();
    return switch (word.strip()) {
      case "small", "smallest" -> disk == 1;
      case "smaller" -> disk < disks;
      case "medium" -> disk > 1 && disk < disks;
      case "larger", "bigger" -> disk > 1;
      case "large", "largest", "big", "biggest" -> disk == disks;
      default -> disk == NUMERALS.indexOf(word.strip()) + 1;
    };
  }
}
