package hanoi.formats.guess;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * A table's header. The cells after its last labelled column are ignored, since they hold positions
 * and remarks.
 *
 * @param delimiter what parts the cells
 * @param columns the label of each
 */
record WordingTable(String delimiter, List<WordingLabel> columns) {

  private static final Pattern SOURCE = Pattern.compile("(?i)from|src|source");
  private static final Pattern NO_WORD = Pattern.compile("[^\\p{L}\\p{N}]+");
  private static final String CSV_HEADER = "disk,from,to";
  private static final int LONGEST_HEADER = 300;
  private static final int LONGEST_PEG_CELL = 40;

  /** The table that a line is the header of, or null. Its source and target stand side by side. */
  static @Nullable WordingTable of(String line, List<String> pegNames) {
    if (line.length() > LONGEST_HEADER || !SOURCE.matcher(line).find() || line.contains("->")) {
      return null;
    }
    int at = StringUtils.indexOfAny(line, "|\t;,");
    String delimiter = at < 0 ? " " : line.substring(at, at + 1);
    List<WordingLabel> columns =
        cells(line, delimiter).stream().map(cell -> label(cell, pegNames)).toList();
    if (NO_WORD.splitAsStream(line).allMatch(word -> isValue(word, pegNames))
        && !line.equals(CSV_HEADER)) {
      // The pegs are named like labels, and this is a move.
      return null;
    }
    int from = columns.indexOf(WordingLabel.FROM);
    int to = columns.indexOf(WordingLabel.TO);
    // Any sentence has words between spaces, so there nothing but labels will do.
    List<WordingLabel> labelled =
        at < 0 ? columns : columns.subList(Math.max(0, Math.min(from, to)), Math.max(from, to) + 1);
    return from >= 0 && to >= 0 && !labelled.contains(WordingLabel.NONE)
        ? new WordingTable(delimiter, columns)
        : null;
  }

  /**
   * A header is a word or two, such as {@code from_peg}. In "from A" the label has its value
   * already.
   */
  private static WordingLabel label(String cell, List<String> pegNames) {
    List<String> words =
        NO_WORD
            .splitAsStream(cell.toLowerCase(Locale.ROOT))
            .filter(word -> !word.isEmpty())
            .toList();
    boolean hasValue = words.size() > 1 && words.stream().anyMatch(word -> isValue(word, pegNames));
    return words.size() > 3 || hasValue ? WordingLabel.NONE : WordingLabel.among(words);
  }

  private static boolean isValue(String word, List<String> pegNames) {
    return word.length() <= 1
        || StringUtils.isNumeric(word)
        || pegNames.stream().anyMatch(word::equalsIgnoreCase);
  }

  private static List<String> cells(String line, String delimiter) {
    return List.of(
        delimiter.equals(" ")
            ? StringUtils.split(line)
            : StringUtils.splitPreserveAllTokens(line, delimiter));
  }

  /** The line without its ignored cells, if it is a row. */
  String cut(String line) {
    int wanted = columns.size();
    while (columns.get(wanted - 1) == WordingLabel.NONE) {
      wanted--;
    }
    // The last cell of "| From | To |" is only the end of the line.
    boolean hasIgnored = wanted < columns.size() - (delimiter.equals("|") ? 1 : 0);
    return hasIgnored && isRow(line)
        ? String.join(delimiter, cells(line, delimiter).subList(0, wanted))
        : line;
  }

  /** One with cells enough for two rows may hide a move. */
  private boolean isRow(String line) {
    List<String> cells = cells(line, delimiter);
    return cells.size() < 2 * columns.size() - 1
        && IntStream.range(0, columns.size())
            .filter(i -> columns.get(i) != WordingLabel.NONE)
            .allMatch(
                i ->
                    i < cells.size()
                        && cells.get(i).length() < LONGEST_PEG_CELL
                        && StringUtils.split(cells.get(i)).length <= 2);
  }

  /** The label of each field of a row, by its cell; or null if the sentence is no row. */
  @Nullable List<WordingLabel> labels(WordingSentence row) {
    String line = row.piece().text();
    if (row.piece().isInList() || !isRow(line)) {
      return null;
    }
    return row.fields().stream()
        .map(field -> cells(line.substring(0, row.tokens().get(field).end()), delimiter).size() - 1)
        .map(cell -> cell < columns.size() ? columns.get(cell) : WordingLabel.NONE)
        .toList();
  }
}
