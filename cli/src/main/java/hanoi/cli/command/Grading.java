package hanoi.cli.command;

import hanoi.cli.args.Arguments;
import hanoi.cli.args.Flag;
import hanoi.cli.io.ExitCode;
import hanoi.cli.io.Failure;
import hanoi.cli.io.InputFile;
import hanoi.cli.io.Streams;
import hanoi.cli.request.Advice;
import hanoi.cli.request.GuesserRequest;
import hanoi.cli.request.Purpose;
import hanoi.cli.request.PuzzleRequest;
import hanoi.cli.verdict.Answers;
import hanoi.cli.verdict.Hints;
import hanoi.cli.verdict.RowReport;
import hanoi.cli.verdict.Tally;
import hanoi.core.Puzzle;
import hanoi.core.Verdict;
import hanoi.formats.Finding;
import hanoi.formats.Rows;
import hanoi.formats.Rows.Row;
import hanoi.formats.text.BadInputException;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Grades the rows of one file after another, and counts their verdicts. */
final class Grading {

  /** A row's fields are read as these flags are. */
  private static final List<Flag<?>> ROW_FIELDS =
      Stream.concat(Stream.of(RowDefaults.DISKS), PuzzleRequest.FLAGS.stream()).toList();

  private final Map<String, String> paths;
  private final Map<String, String> defaults;
  private final Tally tally;
  private final RowReport report;
  private final Progress progress;
  private final Streams streams;
  private long bytesDone;

  /**
   * @param paths where the rows keep the fields that are not under their names
   * @param defaults the fields that hold for a row that lacks them
   */
  Grading(
      Map<String, String> paths,
      Map<String, String> defaults,
      Tally tally,
      RowReport report,
      Progress progress,
      Streams streams) {
    this.paths = paths;
    this.defaults = defaults;
    this.tally = tally;
    this.report = report;
    this.progress = progress;
    this.streams = streams;
  }

  /** Grades a file, and tells whether it could be read. If not, the cause has been noted. */
  boolean gradeFile(String file) {
    long bytesBefore = bytesDone;
    try (InputFile in = InputFile.open(file, streams)) {
      Rows rows = new Rows(in, paths, defaults);
      for (Row row = rows.next(); row != null; row = rows.next()) {
        Finding finding = report.add(file, row, gradeRow(row));
        tally.add(finding);
        bytesDone = bytesBefore + in.bytesRead();
        // Of a pipe, only what has arrived is known.
        progress.update((double) bytesDone, (double) (bytesDone + in.available()));
      }
      return true;
    } catch (IOException | BadInputException e) {
      streams.note("cannot read " + InputFile.name(file) + ": " + Failure.reason(e));
    } catch (Failure e) {
      if (e.exitCode() != ExitCode.BAD_INPUT) {
        throw e;
      }
      streams.note(Failure.reason(e));
    } finally {
      report.endOf(file);
    }
    return false;
  }

  private static Finding gradeRow(Row row) throws IOException {
    if (row.fault() != null) {
      String reason = row.fault() + Advice.of(row.hint());
      return Answers.unreadable(reason);
    }
    try {
      Arguments fields = Arguments.ofRow(ROW_FIELDS, row.puzzle());
      PuzzleRequest request = new PuzzleRequest(fields, Purpose.GUESSING);
      Puzzle puzzle = request.puzzleOfRow(fields.get(RowDefaults.DISKS).orElseThrow());
      if (row.answer() == null) {
        Verdict verdict = Verdict.missing(puzzle.plan().length(), "the answer has no text");
        return Finding.unplayed(verdict, puzzle.start());
      }
      Finding finding = GuesserRequest.guesser(request.pegs()).examine(puzzle, row.answer());
      return Hints.withFlags(finding, request);
    } catch (BadInputException | OutOfMemoryError e) {
      return Answers.unreadable(Failure.reason(e));
    }
  }
}
