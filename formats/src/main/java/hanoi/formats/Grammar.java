package hanoi.formats;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The patterns of a layout's three lines. A blank line before or after a case counts as none. */
record Grammar(@Nullable LinePattern before, LinePattern move, @Nullable LinePattern after) {

  static Grammar of(Layout layout) {
    LinePattern move = new LinePattern(layout.line(), layout.names());
    if (!layout.line().fields().containsAll(List.of("from", "to"))) {
      throw move.unreadable("it needs both {from} and {to}");
    }
    for (String from : layout.names().all()) {
      for (String to : layout.names().all()) {
        move.requireReadsBack(Template.MOVE_FIELDS, "1", from, to);
      }
    }
    return new Grammar(caseLine(layout.before()), move, caseLine(layout.after()));
  }

  private static @Nullable LinePattern caseLine(@Nullable Template template) {
    if (template == null || LinePattern.tidy(template.toString()).isEmpty()) {
      return null;
    }
    LinePattern pattern = new LinePattern(template, PegNames.NUMBERS);
    pattern.requireReadsBack(Template.CASE_FIELDS, "1", "2", "3");
    return pattern;
  }

  /** The end of a message about a line that does not fit: the other format that it fits, if any. */
  static String lookalike(String line, Format expected) {
    String tidy = LinePattern.tidy(line);
    for (Format format : Format.values()) {
      if (looksLike(tidy, format)) {
        return looksLike(tidy, expected) ? "" : "; it looks like the " + format + " format";
      }
    }
    return "";
  }

  private static boolean looksLike(String line, Format format) {
    if (format == Format.JSON) {
      return line.startsWith("[") || line.startsWith("```json");
    }
    Grammar grammar = of(format.layout());
    return grammar.move.fitsWithKnownPegs(line)
        || (grammar.before != null && grammar.before.fitsWithKnownPegs(line));
  }
}
