package hanoi.formats.read;

import hanoi.core.Position;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** What a character in a reply opens. */
public enum Bracket {
  /** No list: words, a citation, a formula. */
  PROSE,
  /** Nothing but its closing bracket. */
  EMPTY,
  /** One row of numbers, such as a peg's disks or a single move. */
  ROW,
  /** The pegs' stacks, as in [[3,2,1],[],[]]. */
  POSITION,
  /** Moves as JSON would list them, or something that was meant as such. */
  LIST,
  /** A list in round or curly brackets, of strings, or of words, which may be moves or prose. */
  LOOSE_LIST;

  private static final Pattern OF_LIST =
      Pattern.compile("\\[\\s*+(?:[\\[({`]|#(?!\\d)|/(?:[/*]|$)|$)");
  private static final Pattern OF_LOOSE_LIST =
      Pattern.compile(
          String.join(
              "|",
              "[({]\\s*+[({]\\s*+[\"']?\\w",
              // A string of two words or more.
              "\\[\\s*+[\"'][^\"'\\w]{0,9}+\\w{1,32}+[^\"'\\w]{1,9}+\\w",
              // [[disk, from, to]] is no JSON, but [[null, 1, 3]] is a bad list.
              "\\[\\s*+\\[[\\s\\[\\],]*+\\p{L}[\\p{L},_ ]*+(?!\\d)"));

  private static final Pattern OF_ROW = Pattern.compile("\\[[\\s.\\d]*+,");

  /**
   * Takes the text from a bracket on: its numbers and brackets, and a few words more if it is open.
   */
  static Bracket of(String head) {
    String dense = StringUtils.deleteWhitespace(head);
    if (dense.equals("[]")) {
      return EMPTY;
    }
    if (isPosition(dense)) {
      return POSITION;
    }
    if (OF_LOOSE_LIST.matcher(head).lookingAt()) {
      return LOOSE_LIST;
    }
    if (OF_LIST.matcher(head).lookingAt()) {
      return dense.matches("\\[\\[\\d+]]") ? PROSE : LIST;
    }
    return OF_ROW.matcher(head).lookingAt() ? ROW : PROSE;
  }

  /** Three legal moves name some number twice; the pegs of a position never do. */
  private static boolean isPosition(String dense) {
    int opened = StringUtils.countMatches(dense, '[');
    if (opened <= Position.MIN_PEGS
        || opened != StringUtils.countMatches(dense, ']')
        || !StringUtils.containsOnly(dense, "[],.0123456789")) {
      return false;
    }
    List<String> numbers = List.of(StringUtils.split(dense, "[],."));
    return Set.copyOf(numbers).size() == numbers.size();
  }
}
