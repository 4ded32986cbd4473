package hanoi.formats.guess;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/** A table's header. The cells after its last label are ignored: they hold positions or remarks. */
record WordingTable(String delimiter, List<WordingLabel> columns) {

  /** Has no rows. */
  static final WordingTable NONE = new WordingTable("\n", List.of());

  private static final int LONGEST_HEADER = 300;
  private static final Pattern SHORT_CELL = Pattern.compile("\\s*+(?:\\S{1,40}+\\s*+){0,2}");

  /** The table that a line is the header of, if any. Its source and target stand side by side. */
  static WordingTable of(String line, WordingAlphabet alphabet) {
    int at = StringUtils.indexOfAny(line, "|\t;,");
    String delimiter = at < 0 ? " " : line.substring(at, at + 1);
    List<String> cells = line.length() > LONGEST_HEADER ? List.of() : cells(line, delimiter);
    List<WordingLabel> columns = cells.stream().map(WordingLabel::over).toList();
    int from = columns.indexOf(WordingLabel.FROM);
    int to = columns.indexOf(WordingLabel.TO);
    if (from < 0 || to < 0) {
      return NONE;
    }
    // Any sentence has words between spaces, so there nothing but labels will do.
    List<WordingLabel> core =
        at < 0 ? columns : columns.subList(Math.min(from, to), Math.max(from, to));
    // "from left, to right" is a move, and so is "from,to" where the pegs are named so.
    String ends = columns.contains(WordingLabel.DISK) ? "" : cells.get(from) + " " + cells.get(to);
    boolean isHeader = !core.contains(WordingLabel.NONE) && !alphabet.namesTwoPegs(ends);
    return isHeader ? new WordingTable(delimiter, columns) : NONE;
  }

  /** A row that ends in a position, as "1,A,C,3 2,,1" does, needs no header. */
  static WordingTable impliedBy(String row, WordingAlphabet alphabet) {
    String ends = "\\b\\w++,\\w++(?=(?:,[\\d ]*+){" + alphabet.pegs() + "}$)";
    return row.contains(",,") ? of(row.replaceFirst(ends, "from,to"), alphabet) : NONE;
  }

  private static List<String> cells(String line, String delimiter) {
    return List.of(line.split(delimiter.equals(" ") ? "(?<=\\S) +(?=\\S)" : "\\" + delimiter, -1));
  }

  /** A line with cells enough for two rows may hide a move, and is no row. */
  private boolean isRow(List<String> cells) {
    return cells.size() < 2 * columns.size() - 1
        && labelled().allMatch(i -> i < cells.size() && SHORT_CELL.matcher(cells.get(i)).matches());
  }

  private IntStream labelled() {
    return IntStream.range(0, columns.size()).filter(i -> columns.get(i) != WordingLabel.NONE);
  }

  /** The line without its ignored cells, if it is a row. */
  String cut(String line) {
    int wanted = columns.isEmpty() ? 0 : labelled().max().orElseThrow() + 1;
    // The last cell of "| From | To |" is only the end of the line.
    boolean hasIgnored = wanted < columns.size() - (delimiter.equals("|") ? 1 : 0);
    List<String> cells = hasIgnored ? cells(line, delimiter) : List.of();
    return hasIgnored && isRow(cells) ? String.join(delimiter, cells.subList(0, wanted)) : line;
  }

  /** Takes a line apart. A row that has no labels of its own takes those of the columns. */
  WordingSentence sentence(String line, WordingAlphabet alphabet) {
    WordingSentence sentence = WordingSentence.of(alphabet, line);
    if (!sentence.ends().isEmpty() || !isRow(cells(line, delimiter))) {
      return sentence;
    }
    List<WordingLabel> labels = new ArrayList<>();
    for (Matcher field = alphabet.field().matcher(line); field.find(); ) {
      int cell = cells(line.substring(0, field.end()), delimiter).size() - 1;
      labels.add(cell < columns.size() ? columns.get(cell) : WordingLabel.NONE);
    }
    return sentence.labelled(labels);
  }
}
