package hanoi.cli.args;

import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;
import org.apache.commons.text.WordUtils;

/** Lays out the text of {@code --help}. */
public final class Help {
  /** The words that ask for help. */
  public static final List<String> WORDS = List.of("-h", "--help");

  private static final int WIDTH = 100;
  private static final String INDENT = " ".repeat(26);

  private Help() {}

  /** A row for each command, with its name and its summary. */
  public static String commands(Map<String, Usage> usages) {
    StringBuilder rows = new StringBuilder();
    usages.forEach((name, usage) -> rows.append(row(name, usage.summary())));
    return rows.toString();
  }

  /** The whole help of one command. */
  public static String page(String command, Usage usage) {
    StringBuilder page = new StringBuilder(usage.summary());
    page.append("\nUsage: hanoi ").append(command);
    usage.operands().forEach(operand -> page.append(' ').append(operand.spelling()));
    page.append(" [FLAGS]\n\n");
    usage.operands().forEach(operand -> page.append(row(operand)));
    usage.namedFlags().forEach(flag -> page.append(row(flag)));
    if (!usage.noteLines().isEmpty()) {
      page.append('\n').append(usage.noteLines().indent(0));
    }
    page.append(usage.exampleLines().lines().count() == 1 ? "\nExample:\n" : "\nExamples:\n");
    return page.append(usage.exampleLines().indent(2)).toString();
  }

  private static String row(Flag<?> flag) {
    Flag.Description description = flag.description();
    String text = description.sentences();
    if (description.defaultText().isPresent()) {
      text =
          Strings.CS.removeEnd(text, ".") + " (default: " + description.defaultText().get() + ").";
    }
    if (!description.choices().isEmpty()) {
      text += " Choose from " + StringUtils.join(description.choices(), ", ") + ".";
    }
    return row(flag.spelling().toString(), text);
  }

  private static String row(String term, String text) {
    String wrapped = WordUtils.wrap(text, WIDTH - INDENT.length(), "\n" + INDENT, false);
    return StringUtils.rightPad("  " + term + "  ", INDENT.length()) + wrapped + "\n";
  }
}
