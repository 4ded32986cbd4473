package hanoi.bench.report;

import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/**
 * A table of labelled rows, built column by column. One that is too wide for {@link Markdown#WIDTH}
 * goes on in further tables, each with the labels again.
 */
final class MarkdownTable {
  /** A column's lines, all of one width: its heading, its rule and its cells. */
  private record Column(List<String> lines) {
    int width() {
      return lines.get(0).length();
    }
  }

  private final Column labels;
  private final List<Column> columns = new ArrayList<>();

  /** Begins with the first column: its heading, and the label of each row. */
  MarkdownTable(String heading, List<String> rowLabels) {
    // Even in a code span, a bar would end the cell.
    List<String> texts = new ArrayList<>(rowLabels);
    texts.add(0, heading);
    texts.replaceAll(text -> text.replace("|", "\\|"));
    int width = widest(texts);
    texts.add(1, "-".repeat(width));
    labels =
        new Column(
            texts.stream().map(text -> "| " + StringUtils.rightPad(text, width) + " |").toList());
  }

  /** Adds a column with a figure for each row. The figures line up, and so do their errors. */
  void addColumn(String heading, List<String> figures) {
    int errorWidth = widest(figures.stream().map(MarkdownTable::errorOf).toList());
    List<String> texts = new ArrayList<>(List.of(heading));
    for (String figure : figures) {
      texts.add(figure + " ".repeat(errorWidth - errorOf(figure).length()));
    }
    int width = widest(texts);
    texts.add(1, "-".repeat(width - 1) + ":");
    columns.add(
        new Column(
            texts.stream().map(text -> " " + StringUtils.leftPad(text, width) + " |").toList()));
  }

  /** The text of each table that the columns need. */
  List<String> blocks() {
    List<String> blocks = new ArrayList<>();
    List<Column> table = new ArrayList<>();
    for (Column column : columns) {
      int width = labels.width() + table.stream().mapToInt(Column::width).sum() + column.width();
      if (!table.isEmpty() && width > Markdown.WIDTH) {
        blocks.add(join(table));
        table.clear();
      }
      table.add(column);
    }
    blocks.add(join(table));
    return blocks;
  }

  private String join(List<Column> table) {
    List<String> lines = new ArrayList<>();
    for (int row = 0; row < labels.lines().size(); row++) {
      StringBuilder line = new StringBuilder(labels.lines().get(row));
      for (Column column : table) {
        line.append(column.lines().get(row));
      }
      lines.add(line.toString());
    }
    return String.join("\n", lines);
  }

  /** The part of a figure from its sign of error on, which is empty if it has none. */
  private static String errorOf(String figure) {
    return figure.substring(StringUtils.substringBefore(figure, Figures.ERROR_SIGN).length());
  }

  private static int widest(List<String> texts) {
    return texts.stream().mapToInt(String::length).max().orElse(0);
  }
}
