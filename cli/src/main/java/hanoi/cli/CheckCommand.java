package hanoi.cli;

import hanoi.cli.io.Failure;
import hanoi.cli.io.Streams;
import hanoi.core.Position;
import hanoi.core.Puzzle;
import hanoi.core.Verdict;
import hanoi.formats.BadInputException;
import hanoi.formats.Finding;
import hanoi.formats.PegNames;
import hanoi.formats.Positions;
import hanoi.formats.Verdicts;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code hanoi check}. */
@Command(
    header = "Replays answers, and says where each goes wrong.",
    description =
        "The verdict is optimal, longer, unfinished, illegal, malformed or unreadable. The exit code is 0 if every answer is accepted, 2 if one is unreadable, else 1.",
    footer = {
      "%nExamples:",
      "  hanoi solve 3 | hanoi check 3",
      "  hanoi check 3 outputs/* --guess --to any --draw",
      "  hanoi check 3 answer.txt --line '{from} -> {to}' --peg-names A,B,C",
      "  hanoi check 8 answers/*.json --format json --json"
    })
public final class CheckCommand implements Action {
  /** Each read from a full pipe wakes its writer, which costs more than a second copy. */
  private static final int READ_BYTES = 1 << 18;

  @Mixin PuzzleOptions puzzle;

  @Parameters(
      index = "1..*",
      paramLabel = "ANSWER",
      description = "Files to check (default: standard input).")
  List<String> answers = List.of(Streams.DASH);

  @Mixin FormatOption input;
  @Mixin WordingOptions wording;
  @Mixin Grading grading;

  @Option(
      names = "--guess",
      description = "Work out the wording from each answer, and skip the text around its moves.")
  boolean guess;

  @Option(
      names = "--draw",
      description =
          "Under an illegal or unfinished verdict, draw the position and name the best next move.")
  boolean draw;

  @Option(names = "--json", description = "Print each verdict as a JSON object.")
  boolean json;

  private interface Examiner {
    Finding examine(Puzzle puzzle, InputStream answer) throws IOException;
  }

  @Override
  public int run(Streams streams) {
    PuzzleSpec spec = puzzle.spec(guess ? PegSpec.Use.GUESSING : PegSpec.Use.CHECKING);
    Examiner examiner =
        guess
            ? wording.applyTo(input.applyTo(spec.pegs().guesser()))::examine
            : wording.applyTo(spec.pegs().layout(input.format())).checker()::examine;
    Puzzle asked = PuzzleOptions.puzzle(spec, streams);
    requireUsableFlags();
    int exitCode = Action.DONE;
    for (String file : answers) {
      Finding finding;
      try (InputStream in = new BufferedInputStream(streams.open(file), READ_BYTES)) {
        finding = Hints.withFlags(examiner.examine(asked, in), spec);
      } catch (IOException e) {
        finding = Grading.unreadable(Failure.reason(e), asked);
      }
      report(file, finding, asked, streams);
      if (!finding.verdict().accepted(grading.allowLonger)) {
        exitCode =
            Math.max(
                exitCode,
                finding.verdict().kind() == Verdict.Kind.UNREADABLE
                    ? Failure.BAD_INPUT
                    : Failure.NEGATIVE);
      }
    }
    return exitCode;
  }

  private void requireUsableFlags() {
    Grading.requireOneDash(answers);
    if (draw && json) {
      throw new BadInputException(
          "--draw is for people, and --json for programs; give one of them");
    }
  }

  private void report(String file, Finding finding, Puzzle asked, Streams streams) {
    String name = answers.equals(List.of(Streams.DASH)) ? "" : file;
    streams.print(
        (json ? Verdicts.json(Map.of("file", file), finding) : Verdicts.describe(name, finding))
            + "\n");
    Verdict.Kind kind = finding.verdict().kind();
    if (draw && (kind == Verdict.Kind.ILLEGAL || kind == Verdict.Kind.UNFINISHED)) {
      Position position = finding.position();
      PegNames names = finding.names();
      Positions.draw(position, names).forEachOrdered(line -> streams.print(line + "\n"));
      asked
          .restFrom(position)
          .flatMap(rest -> rest.stream().findFirst())
          .ifPresent(
              move ->
                  streams.print(
                      "best next move: disk %s from peg %s to peg %s\n"
                          .formatted(move.disk(), names.name(move.from()), names.name(move.to()))));
    }
  }
}
