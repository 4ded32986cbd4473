package hanoi.cli;

import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * A row of a command's table: a flag, or an operand.
 *
 * @param spelling as in {@code --draw}, {@code -o, --output FILE}, {@code N} or {@code [INPUT]}.
 *     Three dots say that it may be repeated.
 */
record Flag(String spelling, String help) {

  boolean isOperand() {
    return !spelling.startsWith("-");
  }

  boolean isRequired() {
    return isOperand() && !spelling.startsWith("[");
  }

  boolean repeats() {
    return spelling.contains("...");
  }

  /** Without dashes. */
  String name() {
    return isOperand() ? value() : StringUtils.substringBefore(longForm(), ' ');
  }

  @Nullable String letter() {
    return isOperand() || spelling.startsWith("--") ? null : spelling.substring(1, 2);
  }

  /** What its value is called; empty if it takes none. */
  String value() {
    String word = isOperand() ? spelling : StringUtils.substringAfter(longForm(), ' ');
    return StringUtils.strip(word, "[],.");
  }

  private String longForm() {
    return StringUtils.substringAfter(spelling, "--");
  }
}
