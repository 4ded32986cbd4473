package hanoi.cli.command;

import static hanoi.cli.args.Refusals.require;

import hanoi.cli.args.Arguments;
import hanoi.cli.args.Flag;
import hanoi.cli.args.Usage;
import hanoi.cli.args.Value;
import hanoi.cli.io.ExitCode;
import hanoi.cli.io.Streams;
import hanoi.cli.request.GuesserRequest;
import hanoi.cli.request.LayoutRequest;
import hanoi.cli.request.Purpose;
import hanoi.cli.request.PuzzleRequest;
import hanoi.cli.show.Picture;
import hanoi.cli.verdict.Answers;
import hanoi.cli.verdict.Hints;
import hanoi.cli.verdict.Verdicts;
import hanoi.core.Puzzle;
import hanoi.core.Verdict;
import hanoi.formats.Finding;
import hanoi.formats.PegNames;
import hanoi.formats.text.BadInputException;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.function.FailableBiFunction;

/** {@code hanoi check}. */
public final class CheckCommand implements Command {
  /** Each read from a full pipe wakes its writer, which costs more than a second copy. */
  private static final int READ_BYTES = 1 << 18;

  private static final Flag<List<String>> ANSWERS =
      Flag.operand("ANSWER", Value.text())
          .help("Files to check, or else standard input.")
          .repeatable();

  private static final Flag<Boolean> GUESS =
      Flag.toggle(
          "guess", "Work out the wording from each answer, and skip the text around its moves.");

  private static final Flag<Boolean> DRAW =
      Flag.toggle(
          "draw", "Draw where an illegal or unfinished answer stops, and name the best move.");

  private static final Flag<Boolean> JSON =
      Flag.toggle("json", "Print each verdict as a JSON object.");

  @Override
  public Usage usage() {
    return new Usage("Replays answers, and says where each goes wrong.")
        .takes(PuzzleRequest.DISKS, ANSWERS)
        .takes(PuzzleRequest.FLAGS)
        .takes(LayoutRequest.FORMAT)
        .takes(LayoutRequest.TEMPLATES)
        .takes(GUESS, DRAW, JSON, Answers.ALLOW_LONGER)
        .notes(
            """
            The verdict is optimal, longer, unfinished, illegal, malformed or unreadable. The exit code
            is 0 if every answer is accepted, 2 if one is unreadable, else 1.
            """)
        .examples(
            """
            hanoi solve 3 | hanoi check 3
            hanoi check 3 outputs/* --guess --to any --draw
            hanoi check 3 answer.txt --line '{from} -> {to}' --peg-names A,B,C
            hanoi check 8 answers/*.json --format json --json
            """);
  }

  @Override
  public ExitCode run(Arguments args, Streams streams) {
    require(
        !args.get(DRAW) || !args.get(JSON), "%s is for people, and %s for programs", DRAW, JSON);
    PuzzleRequest request =
        new PuzzleRequest(args, args.get(GUESS) ? Purpose.GUESSING : Purpose.CHECKING);
    FailableBiFunction<Puzzle, InputStream, Finding, IOException> examiner =
        args.get(GUESS)
            ? GuesserRequest.guesser(request.pegs(), args)::examine
            : LayoutRequest.layout(args.get(LayoutRequest.FORMAT), request.pegs(), args).checker()
                ::examine;
    Puzzle puzzle = request.puzzle(args.get(PuzzleRequest.DISKS), streams);
    List<String> files = Answers.orStandardInput(args.get(ANSWERS));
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
          args.get(JSON)
              ? Verdicts.json(Map.of("file", file), finding)
              : Verdicts.describe(name, finding);
      streams.print(verdict + "\n");
      if (args.get(DRAW)) {
        draw(finding, puzzle, streams);
      }
      if (exitCode == ExitCode.DONE
          && !finding.verdict().accepted(args.get(Answers.ALLOW_LONGER))) {
        exitCode = ExitCode.NEGATIVE;
      }
    }
    return exitCode;
  }

  private static void draw(Finding finding, Puzzle puzzle, Streams streams) {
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
