package hanoi.cli;

import static hanoi.cli.Values.require;

import hanoi.cli.PuzzleRequest.Use;
import hanoi.cli.io.ExitCode;
import hanoi.cli.io.Streams;
import hanoi.cli.show.Picture;
import hanoi.core.Puzzle;
import hanoi.core.Verdict;
import hanoi.formats.Finding;
import hanoi.formats.Format;
import hanoi.formats.PegNames;
import hanoi.formats.text.BadInputException;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.function.FailableBiFunction;

/** {@code hanoi check}. */
record CheckCommand(Arguments args, Streams streams) {
  /** Each read from a full pipe wakes its writer, which costs more than a second copy. */
  private static final int READ_BYTES = 1 << 18;

  ExitCode run() {
    require(
        !args.has("draw") || !args.has("json"), "--draw is for people, and --json for programs");
    PuzzleRequest request =
        new PuzzleRequest(args, args.has("guess") ? Use.GUESSING : Use.CHECKING);
    FailableBiFunction<Puzzle, InputStream, Finding, IOException> examiner =
        args.has("guess")
            ? request.guesser()::examine
            : request.layout(args.choice("format", Format.PEG)).checker()::examine;
    Puzzle puzzle = request.puzzle(streams);
    List<String> files = Answers.files(args, "ANSWER");
    ExitCode exitCode = ExitCode.DONE;
    for (String file : files) {
      Finding finding;
      try (InputStream in = new BufferedInputStream(streams.open(file), READ_BYTES)) {
        finding = Hints.withFlags(examiner.apply(puzzle, in), request);
      } catch (IOException | BadInputException | OutOfMemoryError e) {
        finding = Answers.unreadable(e, puzzle);
        exitCode = ExitCode.BAD_INPUT;
      }
      String name = files.equals(List.of(Streams.DASH)) ? "" : file;
      String verdict =
          args.has("json")
              ? Verdicts.json(Map.of("file", file), finding)
              : Verdicts.describe(name, finding);
      streams.print(verdict + "\n");
      if (args.has("draw")) {
        draw(finding, puzzle);
      }
      if (exitCode == ExitCode.DONE && !finding.verdict().accepted(args.has("allow-longer"))) {
        exitCode = ExitCode.NEGATIVE;
      }
    }
    return exitCode;
  }

  private void draw(Finding finding, Puzzle puzzle) {
    Verdict.Kind kind = finding.verdict().kind();
    if (kind == Verdict.Kind.ILLEGAL || kind == Verdict.Kind.UNFINISHED) {
      PegNames names = finding.names();
      Picture.draw(finding.position(), names).forEachOrdered(line -> streams.print(line + "\n"));
      String best = "best next move: disk %s from peg %s to peg %s\n";
      puzzle
          .restFrom(finding.position())
          .flatMap(rest -> rest.stream().findFirst())
          .map(move -> best.formatted(move.disk(), names.name(move.from()), names.name(move.to())))
          .ifPresent(streams::print);
    }
  }
}
