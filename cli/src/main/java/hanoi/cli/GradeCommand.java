package hanoi.cli;

import static hanoi.cli.Values.require;
import static java.util.stream.Collectors.toMap;

import hanoi.cli.PuzzleRequest.Use;
import hanoi.cli.io.ExitCode;
import hanoi.cli.io.Failure;
import hanoi.cli.io.InputFile;
import hanoi.cli.io.Streams;
import hanoi.core.Position;
import hanoi.core.Puzzle;
import hanoi.core.Verdict;
import hanoi.formats.Finding;
import hanoi.formats.Rows;
import hanoi.formats.Rows.Row;
import hanoi.formats.text.BadInputException;
import hanoi.formats.text.Words;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** {@code hanoi grade}. */
final class GradeCommand {
  private final Arguments args;
  private final Map<String, String> paths;
  private final Map<String, String> defaults;
  private final Streams streams;
  private final Progress progress;
  private final boolean json;
  private final boolean several;
  private final Tally tally = new Tally();
  private long bytesDone;

  /** The latest rows that have all had one fault, which is said once they end. */
  private String fault = "";

  private long firstFaulty;
  private long lastFaulty;

  GradeCommand(Arguments args, Streams streams) {
    this.args = args;
    paths = paths(args);
    defaults = defaults(args);
    this.streams = streams;
    json = args.has("json");
    several = args.all("ROWS").size() > 1;
    progress = new Progress(args, streams, () -> json && streams.isTerminal(Streams.OUT));
  }

  private static Map<String, String> paths(Arguments args) {
    Map<String, String> paths = new HashMap<>();
    for (String pair : args.all("field")) {
      require(pair.contains("="), "--field: expected NAME=PATH, found %s", Words.quote(pair));
      paths.put(StringUtils.substringBefore(pair, '='), StringUtils.substringAfter(pair, '='));
    }
    return paths;
  }

  /** What holds for a row that does not say. A flag that could fit no row is refused here, once. */
  private static Map<String, String> defaults(Arguments args) {
    Map<String, String> defaults =
        Stream.of("disks", "pegs", "from", "to", "rule", "peg-names")
            .filter(args::has)
            .collect(toMap(name -> name, args::text));
    int named = Math.max(Position.MIN_PEGS, args.text("peg-names").split(",", -1).length);
    Map<String, String> widest = new HashMap<>(defaults);
    widest.putIfAbsent("pegs", "" + (args.has("peg-names") ? named : Position.MAX_PEGS));
    new PuzzleRequest(Arguments.of(widest, "--"), Use.GUESSING);
    args.number("disks", 0, 0, Position.MAX_DISKS, "disks");
    return defaults;
  }

  ExitCode run() {
    Values.naming("--field", () -> new Rows(InputStream.nullInputStream(), paths, defaults));
    List<String> files = Answers.files(args, "ROWS");
    files.forEach(file -> streams.inputs().add(Streams.source(file)));
    streams.requireOutputIsNoInput();
    int unusable = 0;
    try (progress) {
      for (String file : files) {
        unusable += gradeFile(file) ? 0 : 1;
      }
    }
    if (!json && unusable < files.size()) {
      tally.print(args.has("allow-longer"), streams);
    }
    return unusable > 0 || tally.hasUnreadable() ? ExitCode.BAD_INPUT : ExitCode.DONE;
  }

  /** Tells whether the file could be read. If not, the others still are. */
  private boolean gradeFile(String file) {
    long bytesBefore = bytesDone;
    try (InputFile in = InputFile.open(file, streams)) {
      Rows rows = new Rows(in, paths, defaults);
      for (Row row = rows.next(); row != null; row = rows.next()) {
        report(file, row, gradeRow(row));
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
      sayFault(file);
    }
    return false;
  }

  private Finding gradeRow(Row row) throws IOException {
    try {
      require(row.fault() == null, "%s", row.fault() + Hints.words(row.hint()));
      PuzzleRequest request = new PuzzleRequest(Arguments.of(row.puzzle(), ""), Use.GUESSING);
      Puzzle puzzle = request.rowsPuzzle();
      Finding finding =
          row.answer() == null
              ? Answers.unplayed(Verdict.Kind.MALFORMED, "the answer has no text", puzzle)
              : Hints.withFlags(request.guesser().examine(puzzle, row.answer()), request);
      tally.add(puzzle.start().disks(), finding.verdict().kind());
      return finding;
    } catch (BadInputException | OutOfMemoryError e) {
      return unreadable(e);
    }
  }

  /** Counts a row that cannot be used, and gives its finding. */
  private Finding unreadable(Throwable cause) {
    tally.add(Tally.UNKNOWN, Verdict.Kind.UNREADABLE);
    return Answers.unreadable(cause, Puzzle.tower(0));
  }

  private void report(String file, Row row, Finding finding) {
    if (json) {
      printJson(file, row, finding);
    } else {
      Verdict verdict = finding.verdict();
      String reason = verdict.kind() == Verdict.Kind.UNREADABLE ? "" + verdict.reason() : "";
      if (!reason.equals(fault)) {
        sayFault(file);
        fault = reason;
        firstFaulty = row.line();
      }
      lastFaulty = row.line();
    }
  }

  private void printJson(String file, Row row, Finding finding) {
    Map<String, Object> first = new LinkedHashMap<>(several ? Map.of("file", file) : Map.of());
    first.put("row", row.line());
    if (row.id() != null) {
      first.put("id", row.id());
    }
    try {
      streams.print(Verdicts.json(first, finding) + "\n");
    } catch (OutOfMemoryError idTooLarge) {
      first.remove("id");
      streams.print(Verdicts.json(first, unreadable(idTooLarge)) + "\n");
    }
  }

  private void sayFault(String file) {
    String rows = firstFaulty == lastFaulty ? "row " : "rows " + firstFaulty + " to ";
    if (!fault.isEmpty()) {
      streams.note((several ? file + ": " : "") + rows + lastFaulty + ": " + fault);
    }
    fault = "";
  }
}
