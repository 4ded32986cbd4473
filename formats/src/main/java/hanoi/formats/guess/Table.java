package hanoi.formats.guess;

import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;

/** Reads lines in their order, and labels the rows of a table by its latest header. */
final class Table {
  /** As "from", "**To**", "To (peg)", "disk_id" and "ToRod" are. */
  private static final Pattern LABEL =
      Pattern.compile(
          "[\\W_]*+(?:peg )?([a-z]+?)(?:[\\W_]|peg|rod|pole|tower|id|no|number|moved)*+");

  private static final Pattern PEG = Pattern.compile("(?U)[\\s\"*]*+(?:\\w++ )?\\w++[\\s\"*]*+");

  private List<Role> columns = List.of();

  /** Hands on any line but a header, in which source and target stand side by side. */
  void read(Span line, Consumer<Entry> entries) {
    List<String> cells = List.of(StringUtils.splitPreserveAllTokens(line.head(), "|\t;,"));
    boolean worded = cells.size() > 1 && !StringUtils.isNumeric(cells.get(0));
    List<Role> labels = worded ? cells.stream().map(Table::label).toList() : List.of();
    int from = labels.indexOf(Role.FROM);
    int to = labels.indexOf(Role.TO);
    if (from >= 0 && to >= 0 && Math.abs(from - to) == 1) {
      columns = labels;
    } else {
      entries.accept(row(line, cells));
    }
  }

  /** A row ends with its last label: then come positions or remarks. */
  private Entry row(Span line, List<String> cells) {
    int to = columns.indexOf(Role.TO);
    int kept = 1 + NumberUtils.max(to, columns.indexOf(Role.FROM), columns.indexOf(Role.DISK));
    // Cells that the header does not foresee, or enough for two rows, may hide a move.
    boolean wide = cells.size() > (kept < columns.size() ? 2 * columns.size() - 1 : kept);
    if (wide || cells.size() < kept || !PEG.matcher(cells.get(to)).matches()) {
      return new Entry(line, false, List.of());
    }
    Span row =
        line.cut(line.start(), line.start() + String.join(",", cells.subList(0, kept)).length());
    return new Entry(row, true, columns.subList(cells.get(0).isEmpty() ? 1 : 0, kept));
  }

  private static Role label(String cell) {
    Matcher label = LABEL.matcher(cell.toLowerCase(Locale.ROOT));
    return label.matches() ? Role.in(" " + label.group(1) + " Q").get(0) : Role.UNLABELLED;
  }
}
