package hanoi.cli.verdict;

import hanoi.formats.Finding;
import hanoi.formats.Rows.Row;

/** What {@code grade} says of single rows. */
public interface RowReport {

  /**
   * Takes the finding on a row.
   *
   * @return the finding as it was reported, which is another if this one could not be
   */
  Finding add(String file, Row row, Finding finding);

  /** Says whatever it has held back of a file that has ended. */
  default void endOf(String file) {}
}
