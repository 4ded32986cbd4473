package hanoi.formats.guess;

import hanoi.formats.text.Span;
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
          "(?i)[\\W_]*+(?:peg )?(from|src|source|to|dst|dest|destination|target|dis[kc]|ring)(?:[\\W_]|peg|rod|pole|tower|id|no|number|moved)*+");

  private static final Pattern PEG =
      Pattern.compile("[\\s\"*]*+(?:\\p{L}++ )?[\\p{L}\\p{N}_]++[\\s\"*]*+");

  private static final Pattern SOURCE = Pattern.compile("(?i)from|src|source");

  private char delimiter;
  private List<Role> columns = List.of();

  /** Hands on any line but a header, in which source and target stand side by side. */
  void read(Span line, Consumer<Entry> entries) {
    String text = line.head();
    int at =
        Character.isDigit(text.charAt(0)) ? -1 : StringUtils.indexOfAny(text, '|', '\t', ';', ',');
    boolean worded = at >= 0 && SOURCE.matcher(text).find();
    List<Role> labels =
        worded ? cells(line, text.charAt(at)).stream().map(Table::label).toList() : List.of();
    int from = labels.indexOf(Role.FROM);
    int to = labels.indexOf(Role.TO);
    if (from >= 0 && to >= 0 && Math.abs(from - to) == 1) {
      delimiter = text.charAt(at);
      columns = labels;
    } else {
      entries.accept(row(line));
    }
  }

  /** A row ends with its last label: then come positions or remarks. */
  private Entry row(Span line) {
    List<String> cells = columns.isEmpty() ? List.of() : cells(line, delimiter);
    int to = columns.indexOf(Role.TO);
    int kept = 1 + NumberUtils.max(to, columns.indexOf(Role.FROM), columns.indexOf(Role.DISK));
    // A line with cells enough for two rows may hide a move.
    boolean wide = cells.size() >= 2 * columns.size();
    if (wide || cells.size() < kept || !PEG.matcher(cells.get(to)).matches()) {
      return new Entry(line, false, List.of());
    }
    int end = line.start() + StringUtils.join(cells.subList(0, kept), delimiter).length();
    int first = cells.get(0).isEmpty() ? 1 : 0;
    return new Entry(line.cut(line.start(), end), true, columns.subList(first, kept));
  }

  private static List<String> cells(Span line, char delimiter) {
    return List.of(StringUtils.splitPreserveAllTokens(line.head(), delimiter));
  }

  private static Role label(String cell) {
    Matcher label = LABEL.matcher(cell);
    return label.matches()
        ? Role.in(" " + label.group(1).toLowerCase(Locale.ROOT) + " Q").get(0)
        : Role.UNLABELLED;
  }
}
