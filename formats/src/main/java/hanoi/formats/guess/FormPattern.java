package hanoi.formats.guess;

import java.util.regex.Pattern;

/**
 * Builds regular expressions over the text of a {@link Form}, in which one space parts any two
 * tokens. Every match begins where a token does.
 *
 * <p>A sentence may have thousands of tokens, so no expression may hold {@code .*}, which would be
 * tried again from each of them. {@link #inOrder} says the same in one pass.
 */
final class FormPattern {
  /** A token that can be a peg; see {@link Token#symbol}. */
  static final String PEG = "[PQ]";

  /** A token that can be a disk, a step or a count. */
  static final String NUMBER = "[NQ]";

  /** A token that is a number or a peg. */
  static final String FIELD = "[NPQ]";

  /** A noun for one disk. */
  static final String DISK = "(?:dis[kc]|ring|plate)";

  /** The ending of "disks" or "disk(s)". */
  static final String PLURAL = "(?:s| \\( s)";

  /** What programs print in place of a missing value. */
  static final String NO_VALUE = "(?:none|null|nil|nan|undefined)";

  /** Any marks and spaces. */
  static final String MARKS = "\\W*+";

  private FormPattern() {}

  /** An expression that may match at any token. The match takes in the space before that. */
  static String anywhere(String regex) {
    return " (?:" + regex + ")";
  }

  /** An expression that must match at the first token. */
  static String atStart(String regex) {
    return "^" + anywhere(regex);
  }

  /** Expressions that must match one after another, with any tokens between them. */
  static String inOrder(String... regexes) {
    StringBuilder all = new StringBuilder("^");
    for (String regex : regexes) {
      // The group is atomic: if the rest fails after the first match, it fails after any other.
      all.append("(?>.*?(?<= )(?:").append(regex).append("))");
    }
    return all.toString();
  }

  /** The pattern that matches where any of these expressions does, and so nowhere without one. */
  static Pattern anyOf(String... alternatives) {
    String regex = alternatives.length == 0 ? "(?!)" : String.join("|", alternatives);
    return Pattern.compile(regex, Pattern.DOTALL);
  }
}
