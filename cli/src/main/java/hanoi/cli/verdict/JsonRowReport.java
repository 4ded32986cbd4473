package hanoi.cli.verdict;

import hanoi.cli.io.Failure;
import hanoi.cli.io.Streams;
import hanoi.formats.Finding;
import hanoi.formats.Rows.Row;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Prints a JSON object for each row.
 *
 * @param files all that are graded; if there are several, each object names its own
 */
public record JsonRowReport(List<String> files, Streams streams) implements RowReport {

  @Override
  public Finding add(String file, Row row, Finding finding) {
    Map<String, Object> place = new LinkedHashMap<>();
    if (files.size() > 1) {
      place.put("file", file);
    }
    place.put("row", row.line());
    if (row.id() != null) {
      place.put("id", row.id());
    }
    try {
      return print(place, finding);
    } catch (OutOfMemoryError idTooLarge) {
      place.remove("id");
      return print(place, Answers.unreadable(Failure.reason(idTooLarge)));
    }
  }

  private Finding print(Map<String, Object> place, Finding finding) {
    streams.print(Verdicts.json(place, finding) + "\n");
    return finding;
  }
}
