package hanoi.formats.read;

import hanoi.formats.words.Folding;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Undoes what spreadsheets do to the rows of one answer, so that the templates can match them. */
public final class CsvRows {
  private static final Pattern QUOTED_CELL = Pattern.compile("(?<![^,]) ?\"([^\",]*)\" ?(?![^,])");

  /** The empty columns to the left of the header, which every row must then have too. */
  private @Nullable String margin;

  /** The row with commas between its cells, and without quotes or empty cells at its end. */
  public String clean(String row) {
    String separated = StringUtils.replaceChars(row, ";\t", ",,");
    String unquoted = QUOTED_CELL.matcher(Folding.normal(separated)).replaceAll("$1");
    String cells = StringUtils.stripEnd(unquoted, ", ").replaceAll(" ?, ?", ",");
    if (cells.isEmpty() || cells.equalsIgnoreCase("sep=")) {
      return "";
    }
    if (margin == null) {
      margin = cells.substring(0, StringUtils.indexOfAnyBut(cells, ","));
    }
    return cells.startsWith(margin) ? cells.substring(margin.length()) : "," + cells;
  }
}
