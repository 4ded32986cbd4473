package hanoi.formats.guess;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;

/** Reads lines in their order, and labels the rows of a table by its latest header. */
final class Table {
  private static final String SEPARATORS = "|\t;,";

  /** A cell of a header in lower case, such as "from", "**to**", "to (peg)" and "disk_id". */
  private static final Pattern LABEL =
      Pattern.compile(
          """
          [\\W_]*+ (?: peg \\x20 )?
          (?<label> [a-z]+? )
          (?: [\\W_] | peg | rod | pole | tower | id | no | number | moved )*+
          """,
          Pattern.COMMENTS);

  /**
   * The most characters of a label. Without a bound, the pattern would try every end for a long
   * word.
   */
  private static final int LONGEST_LABEL = 60;

  /** A cell of one word or two, which may be in quotes or bold. */
  private static final Pattern PEG = Pattern.compile("(?U)[\\s\"*]*+(?:\\w++ )?\\w++[\\s\"*]*+");

  /** The role of each column, by the latest header. */
  private List<Role> columns = List.of();

  /** Hands on any line but the first header. */
  void read(Span line, Consumer<Entry> entries) {
    List<String> cells = List.of(StringUtils.splitPreserveAllTokens(line.head(), SEPARATORS));
    Optional<List<Role>> header = asHeader(cells);
    if (header.isPresent()) {
      if (!columns.isEmpty()) {
        entries.accept(Entry.laterHeader(line));
      }
      columns = header.get();
    } else if (isRow(cells)) {
      entries.accept(row(line, cells));
    } else {
      entries.accept(Entry.text(line));
    }
  }

  /** The labels of cells among which a source and a target stand side by side. */
  private static Optional<List<Role>> asHeader(List<String> cells) {
    if (cells.size() < 2 || StringUtils.isNumeric(cells.get(0))) {
      return Optional.empty();
    }
    List<Role> labels = cells.stream().map(Table::label).toList();
    int from = labels.indexOf(Role.FROM);
    int to = labels.indexOf(Role.TO);
    boolean sideBySide = from >= 0 && to >= 0 && Math.abs(from - to) == 1;
    return sideBySide ? Optional.of(labels) : Optional.empty();
  }

  private static Role label(String cell) {
    if (cell.strip().length() > LONGEST_LABEL) {
      return Role.UNLABELLED;
    }
    Matcher match = LABEL.matcher(cell.strip().toLowerCase(Locale.ROOT));
    return match.matches() ? Role.labelledBy(match.group("label")) : Role.UNLABELLED;
  }

  /** The columns up to the last that a move needs. After those come positions or remarks. */
  private int columnsOfAMove() {
    return 1
        + NumberUtils.max(
            columns.indexOf(Role.DISK), columns.indexOf(Role.FROM), columns.indexOf(Role.TO));
  }

  private boolean isRow(List<String> cells) {
    if (columns.isEmpty()) {
      return false;
    }
    int fewest = columnsOfAMove();
    // A position may have commas of its own. But cells that the header does not foresee, or enough
    // for two rows, may hide a move.
    int most = fewest < columns.size() ? 2 * columns.size() - 1 : fewest;
    return cells.size() >= fewest
        && cells.size() <= most
        && PEG.matcher(cells.get(columns.indexOf(Role.TO))).matches();
  }

  /** The part of a row that is its move. */
  private Entry row(Span line, List<String> cells) {
    int kept = columnsOfAMove();
    int length = String.join(",", cells.subList(0, kept)).length();
    // A Markdown row begins with a bar, before which there is no cell.
    int first = cells.get(0).isEmpty() ? 1 : 0;
    return Entry.row(line.cut(line.start(), line.start() + length), columns.subList(first, kept));
  }
}
