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
}
