package hanoi.formats.guess;

import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Tells a text on the task as a whole from a move, which it may resemble. */
final class Commentary {
  private static final Pattern DISKS = Pattern.compile(FormPattern.DISK + "s");

  /** All that could be a number or a peg, whether or not the puzzle has such a peg. */
  private static final Pattern NUMBER_OR_PEG =
      Pattern.compile(
          """
            \\p{N}
          | \\b (?i: two | three | four | five | both ) \\b
          | (?<! \\p{L} | \\p{L} ['’] )                   # not the s of "let's"
            (?! [aI] [\\x20'’] \\p{Ll} )                  # nor the words "a" and "I"
            (?<letters> \\p{Lu} | [a-z] | [A-FW-Z]{2} ) (?! \\p{L} )
          | \\b (?i: (?: from | to | on | onto ) \\x20 (?: the \\x20 )?
                     (?<name> left | middle | right | source | destination | target
                            | spare | aux | peg | rod | pole | post | none | null ) )
          """,
          Pattern.COMMENTS);

  private Commentary() {}

  /** Whether a text speaks of several disks, or of the whole and of no route but the task's. */
  static boolean isAboutTheWhole(Sentence text) {
    if (text.speaksOfOneDisk()) {
      return false;
    }
    return text.has(Trait.SEVERAL_DISKS)
        || (text.has(Trait.THE_WHOLE) && !leavesTheTasksRoute(text));
  }

  /** Whether a text on several disks moves them, and does not just restate the task. */
  static boolean movesSeveralDisks(Sentence text) {
    if (!text.has(Trait.SEVERAL_DISKS) || !text.has(Trait.LINK)) {
      return false;
    }
    boolean someDisksOnly = text.asLoneMove().isPresent() && countsOtherDisks(text);
    return text.has(Trait.NUMBERED_DISKS)
        || someDisksOnly
        || leavesTheTasksRoute(text)
        || ordersAnotherTarget(text);
  }

  private static boolean leavesTheTasksRoute(Sentence text) {
    return text.asLoneMove().filter(move -> !text.known().isTask(move.move(text))).isPresent();
  }

  /** Whether a text has a number of disks that is not the puzzle's. */
  private static boolean countsOtherDisks(Sentence text) {
    String all = Integer.toString(text.known().disks());
    List<Token> tokens = text.tokens();
    for (int at = 0; at + 1 < tokens.size(); at++) {
      String word = tokens.get(at).text();
      boolean counts =
          StringUtils.isNumeric(word) && DISKS.matcher(tokens.get(at + 1).symbol()).matches();
      if (counts && !word.equals(all)) {
        return true;
      }
    }
    return false;
  }

  /** Whether a text names no source, but is an order such as "Move the tower to B". */
  private static boolean ordersAnotherTarget(Sentence text) {
    int target = text.labels().indexOf(Role.TO);
    return text.has(Trait.ORDER) && target >= 0 && !text.known().isLastPeg(text.peg(target));
  }

  /** Whether anything in a text could be a number or a peg, known or not. */
  static boolean mayNameNumberOrPeg(Sentence text) {
    return !text.values().isEmpty() || text.entry().span().matcher(NUMBER_OR_PEG).find();
  }
}
