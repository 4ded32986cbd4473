package hanoi.formats.guess;

import hanoi.core.Position;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A word that stands for a disk's number, such as "largest", and must fit the disk that moves. */
record DiskWord(String word) {
  private static final List<String> NUMERALS = List.of("one", "two", "three", "four", "five");

  /** "Small", "larger" and the like. "Second largest" and "the smaller disks" name no one disk. */
  private static final String SIZE =
      "(?=small|medium|larg|big)"
          + "(?<! (?:second|third|next|nd|rd|extra) (?:- )?)"
          + "\\w++"
          + "(?! (?:\\w+ )?(?:dis[kc]|ring)s)";

  /** What follows "disk" in "disk two", and in "disk n". */
  private static final String NAME =
      "(?<=dis[kc] )(?:[a-z]|" + String.join("|", NUMERALS) + ")(?= )";

  /** Such a word, for a {@link FormPattern}. */
  static final String REGEX = SIZE + "|" + NAME;

  private static final Pattern PATTERN = FormPattern.anyOf(FormPattern.anywhere(REGEX));

  static Optional<DiskWord> firstIn(CharSequence form) {
    Matcher match = PATTERN.matcher(form);
    return match.find() ? Optional.of(new DiskWord(match.group().strip())) : Optional.empty();
  }

  /** Whether the word fits the disk on top of a peg. A word that is not known fits none. */
  boolean fitsTopOf(int peg, Position position) {
    List<Integer> stack = position.stack(peg);
    int disk = stack.get(stack.size() - 1);
    int largest = position.disks();
    return switch (word) {
      case "small", "smallest" -> disk == 1;
      case "smaller" -> disk < largest;
      case "medium" -> disk > 1 && disk < largest;
      case "larger", "bigger" -> disk > 1;
      case "large", "largest", "big", "biggest" -> disk == largest;
      default -> disk == NUMERALS.indexOf(word) + 1;
    };
  }
}
