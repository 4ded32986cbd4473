package hanoi.bench.report;

import hanoi.formats.words.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Builds Markdown that also reads well as plain text, at a terminal of 100 columns. */
final class Markdown {
  static final int WIDTH = 100;

  private static final String LITERAL_INDENT = "    ";

  /**
   * A word, where a code span counts as one: a line break in it could begin a list or a heading.
   */
  private static final Pattern WORD = Pattern.compile("(?:(?<fence>`++).*?\\k<fence>|\\S)++");

  private final List<String> blocks = new ArrayList<>();

  /** A user's text as a code span, in which no character means anything. */
  static String code(String text) {
    String fence = "`";
    while (text.contains(fence)) {
      fence += "`";
    }
    String gap = fence.length() > 1 ? " " : "";
    return fence + gap + Words.escape(text) + gap + fence;
  }

  void heading(String title) {
    blocks.add("## " + title);
  }

  void paragraph(String text) {
    blocks.add(wrap(text, "", ""));
  }

  void bullets(List<String> items) {
    blocks.add(String.join("\n", items.stream().map(item -> wrap(item, "- ", "  ")).toList()));
  }

  /** Lines that are shown as they are, but for breaks in long ones. It cannot follow a list. */
  void literal(List<String> lines) {
    List<String> indented = new ArrayList<>();
    for (String line : lines) {
      String indent = LITERAL_INDENT + " ".repeat(line.length() - line.stripLeading().length());
      indented.add(wrap(Words.escape(line), indent, indent + "  "));
    }
    blocks.add(String.join("\n", indented));
  }

  void table(MarkdownTable table) {
    blocks.addAll(table.blocks());
  }

  private static String wrap(String text, String firstIndent, String laterIndent) {
    List<String> lines = new ArrayList<>();
    String line = firstIndent;
    String gap = "";
    for (String word : WORD.matcher(text).results().map(MatchResult::group).toList()) {
      if (!gap.isEmpty() && line.length() + gap.length() + word.length() > WIDTH) {
        lines.add(line);
        line = laterIndent + word;
      } else {
        line += gap + word;
      }
      gap = StringUtils.SPACE;
    }
    lines.add(line);
    return String.join("\n", lines);
  }

  @Override
  public String toString() {
    return String.join("\n\n", blocks) + "\n";
  }
}
