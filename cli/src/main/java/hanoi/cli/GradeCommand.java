package hanoi.cli;

import hanoi.cli.io.Failure;
import hanoi.cli.io.InputFile;
import hanoi.cli.io.Streams;
import hanoi.core.Puzzle;
import hanoi.core.Verdict;
import hanoi.formats.BadInputException;
import hanoi.formats.Finding;
import hanoi.formats.Positions;
import hanoi.formats.Rows;
import hanoi.formats.Rows.Row;
import hanoi.formats.Verdicts;
import hanoi.formats.Words;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code hanoi grade}. */
@Command(
    header = "Grades many answers in any wording, from JSON Lines or a JSON array.",
    description =
        "A row has disks and answer, and may have id, pegs, from, to, start, goal and rule. Each answer is read as by check --guess. The exit code is 2 if a row or a file cannot be used, else 0.",
    footer = {
      "%nExamples:",
      "  hanoi grade replies.jsonl",
      "  hanoi grade replies.jsonl --field answer=response --peg-names 0,1,2 --json",
      "  hanoi grade runs/*.json --disks 5 --field 'answer=messages[-1].content'"
    })
public final class GradeCommand implements Action {

  @Parameters(paramLabel = "ROWS", description = "Files of rows (default: standard input).")
  List<String> files = List.of(Streams.DASH);

  @Mixin RowOptions options;
  @Mixin Grading grading;

  @Option(names = "--json", description = "Print a JSON object for each row, instead of the table.")
  boolean json;

  @Mixin ProgressOption progressOption;

  private final Tally tally = new Tally();
  private final Set<String> said = new HashSet<>();
  private long bytesDone;
  private long bytesExpected;

  @Override
  public int run(Streams streams) throws IOException {
    options.requireUsable();
    Grading.requireOneDash(files);
    files.forEach(file -> streams.inputs().add(Streams.source(file)));
    streams.requireOutputIsNoInput();
    Progress progress =
        progressOption.start(streams, () -> json && streams.isTerminal(Streams.OUT));
    int unusable = 0;
    try {
      for (String file : files) {
        unusable += gradeFile(file, progress, streams) ? 0 : 1;
      }
    } finally {
      progress.close();
    }
    if (!json && unusable < files.size()) {
      tally.print(grading.allowLonger, streams);
    }
    return unusable > 0 || tally.hasUnreadable() ? Failure.BAD_INPUT : Action.DONE;
  }

  /** Tells whether the file could be read. If not, the others still are. */
  private boolean gradeFile(String file, Progress progress, Streams streams) {
    long bytesBefore = bytesDone;
    try (InputFile in = InputFile.open(file, streams)) {
      Rows rows = options.rows(in);
      for (Row row = rows.next(); row != null; row = rows.next()) {
        rows.replyKey()
            .filter(key -> !options.namesTheAnswer())
            .ifPresent(key -> warnOfReference(key, streams));
        report(file, row, grade(row, streams), streams);
        bytesDone = bytesBefore + in.bytesRead();
        // Of a pipe, only what has arrived is known.
        long known = Math.max(bytesExpected, bytesDone + in.available());
        progress.expect((double) (known - bytesExpected));
        bytesExpected = known;
        progress.update(bytesDone);
      }
      return true;
    } catch (IOException | BadInputException e) {
      streams.note(Words.escape("cannot read " + InputFile.name(file) + ": " + Failure.reason(e)));
    } catch (Failure e) {
      if (e.exitCode() != Failure.BAD_INPUT) {
        throw e;
      }
      streams.note(Words.escape(Failure.reason(e)));
    }
    return false;
  }

  private void warnOfReference(String key, Streams streams) {
    if (said.add("reference")) {
      streams.note(
          "grading 'answer', which beside '%s' is usually the reference; to grade the reply, add --field answer=%1$s"
              .formatted(key));
    }
  }

  private Finding grade(Row row, Streams streams) throws IOException {
    try (InputStream answer = row.answer()) {
      if (row.fault() != null) {
        throw new BadInputException(row.fault() + Hints.words(row.hint()));
      }
      PuzzleSpec spec = options.spec(row.puzzle());
      Puzzle puzzle = spec.puzzle(Positions::parse);
      Finding finding =
          row.isAnswered()
              ? Hints.withFlags(spec.pegs().guesser().examine(puzzle, answer), spec)
              : Grading.unplayed(Verdict.Kind.MALFORMED, "the answer is null", puzzle);
      // The table shows no verdict's reason.
      spec.pegs()
          .doubtAbout(finding.names())
          .filter(doubt -> !json && said.add(doubt))
          .ifPresent(doubt -> streams.note("row " + row.line() + ": " + doubt));
      tally.add(puzzle, finding.verdict().kind());
      return finding;
    } catch (BadInputException e) {
      tally.add(null, Verdict.Kind.UNREADABLE);
      return Grading.unreadable(Failure.reason(e), Puzzle.tower(0));
    }
  }

  private void report(String file, Row row, Finding finding, Streams streams) {
    if (json) {
      Map<String, Object> first =
          new LinkedHashMap<>(files.size() > 1 ? Map.of("file", file) : Map.of());
      first.put("row", row.line());
      if (row.id() != null) {
        first.put("id", row.id());
      }
      streams.print(Verdicts.json(first, finding) + "\n");
    } else if (finding.verdict().kind() == Verdict.Kind.UNREADABLE) {
      String place = (files.size() > 1 ? file + ": " : "") + "row " + row.line();
      streams.note(Words.escape(place + ": " + finding.verdict().reason()));
    }
  }
}
