package hanoi.formats.read;

import hanoi.formats.text.Folding;
import org.apache.commons.lang3.StringUtils;

/** Undoes what spreadsheets do to the rows of one answer, so that the templates can match them. */
public final class CsvRows {
  /** The row with commas between its cells, and without quotes or empty outer cells. */
  public String clean(String row) {
    String cells = StringUtils.replaceChars(StringUtils.stripEnd(row, null), ";\t\"", ",,");
    String plain = StringUtils.strip(Folding.normal(cells), ", ").replaceAll(" ?, ?", ",");
    return plain.equalsIgnoreCase("sep=") ? "" : plain;
  }
}
