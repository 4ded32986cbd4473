package hanoi.formats.read;

import hanoi.formats.template.Field;
import hanoi.formats.template.Template;
import hanoi.formats.template.Templates;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The patterns of a wording's three lines. A blank line before or after a case counts as none. */
public record Grammar(@Nullable LinePattern before, LinePattern move, @Nullable LinePattern after) {
  /** Refuses a wording that cannot be read back with these names for the pegs. */
  public static Grammar of(Templates wording, List<String> names) {
    LinePattern move = requireReadable(wording.line(), names);
    return new Grammar(caseLine(wording.before()), move, caseLine(wording.after()));
  }

  /** The pattern of a move's line, unless the moves could not be read back from it. */
  public static LinePattern requireReadable(Template line, List<String> names) {
    LinePattern move = new LinePattern(line, names);
    if (!line.fields().containsAll(List.of(Field.FROM, Field.TO))) {
      throw move.unreadable("it needs both " + Field.FROM + " and " + Field.TO);
    }
    for (String from : names) {
      for (String to : names) {
        move.requireReadsBack(Field.OF_MOVE, "1", from, to, "2");
      }
    }
    return move;
  }

  /** The pattern of a line before or after a case, or null if there is none or it is blank. */
  public static @Nullable LinePattern caseLine(@Nullable Template template) {
    if (template == null || LinePattern.tidy(template.toString()).isEmpty()) {
      return null;
    }
    LinePattern pattern = new LinePattern(template, List.of());
    pattern.requireReadsBack(Field.OF_CASE, "1", "2", "3");
    return pattern;
  }
}
