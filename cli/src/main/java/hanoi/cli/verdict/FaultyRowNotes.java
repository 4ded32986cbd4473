package hanoi.cli.verdict;

import hanoi.cli.io.Streams;
import hanoi.core.Verdict;
import hanoi.formats.Finding;
import hanoi.formats.Rows.Row;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Says on standard error why rows cannot be used, once for neighbours that have the same fault. */
public final class FaultyRowNotes implements RowReport {

  /** Neighbouring rows that have one fault. */
  private record Streak(String fault, long first, long last) {
    String note() {
      return (first == last ? "row " : "rows " + first + " to ") + last + ": " + fault;
    }
  }

  private final List<String> files;
  private final Streams streams;

  /** The streak that the last row belongs to, if that row has a fault. */
  private @Nullable Streak streak;

  /** Takes all the files that are graded. If there are several, each note names its own. */
  public FaultyRowNotes(List<String> files, Streams streams) {
    this.files = files;
    this.streams = streams;
  }

  @Override
  public Finding add(String file, Row row, Finding finding) {
    Verdict verdict = finding.verdict();
    String fault = verdict.kind() == Verdict.Kind.UNREADABLE ? verdict.reason() : null;
    if (streak != null && !streak.fault().equals(fault)) {
      noteStreak(file);
    }
    if (fault != null) {
      streak = new Streak(fault, streak == null ? row.line() : streak.first(), row.line());
    }
    return finding;
  }

  @Override
  public void endOf(String file) {
    noteStreak(file);
  }

  private void noteStreak(String file) {
    if (streak != null) {
      streams.note((files.size() > 1 ? file + ": " : "") + streak.note());
      streak = null;
    }
  }
}
