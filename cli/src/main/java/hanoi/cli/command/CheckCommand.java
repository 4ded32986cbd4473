package hanoi.cli.command;

import static hanoi.cli.args.Refusals.require;

import hanoi.cli.args.Arguments;
import hanoi.cli.args.Flag;
import hanoi.cli.args.Usage;
import hanoi.cli.args.Value;
import hanoi.cli.io.ExitCode;
import hanoi.cli.io.Streams;
import hanoi.cli.request.Judge;
import hanoi.cli.request.LayoutRequest;
import hanoi.cli.request.PuzzleRequest;
import hanoi.cli.verdict.Answers;
import hanoi.cli.verdict.VerdictPrinter;
import hanoi.core.Position;
import hanoi.formats.CaseFinding;
import hanoi.formats.Format;
import hanoi.formats.text.BadInputException;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;

/** {@code hanoi check}. */
public final class CheckCommand implements Command {
  /**
   * The size of a read. Each read from a full pipe wakes its writer, which costs more than a second
   * copy.
   */
  private static final int READ_BYTES = 1 << 18;

  private static final Flag<CheckSubject> SUBJECT =
      Flag.operand("N", CheckSubject.value())
          .help(
              "The number of disks, 0 to "
                  + Position.MAX_DISKS
                  + ". Or a judge's name and then its INPUT, to check outputs for all those cases.")
          .required();

  private static final Flag<List<String>> FILES =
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
        .takes(SUBJECT, FILES)
        .takes(PuzzleRequest.FLAGS)
        .takes(LayoutRequest.FORMAT, Judge.INPUT_FORMAT)
        .takes(LayoutRequest.TEMPLATES)
        .takes(GUESS, DRAW, JSON, Answers.ALLOW_LONGER)
        .notes(
            """
            The verdict is optimal, longer, unfinished, illegal, malformed or unreadable. The exit code
            is 0 if every answer is accepted, 2 if one is unreadable, else 1.
            --input needs a judge's name, which goes with none of --start, --goal, --format and --guess.
            """)
        .examples(
            """
            hanoi solve 3 | hanoi check 3
            hanoi check plate cases.txt outputs/*
            hanoi check 3 outputs/* --guess --to any --draw
            hanoi check 3 answer.txt --line '{from} -> {to}' --peg-names A,B,C
            hanoi check 8 answers/*.json --format json --json
            """);
  }

  @Override
  public ExitCode run(Arguments args, Streams streams) throws IOException {
    require(
        !args.get(DRAW) || !args.get(JSON), "%s is for people, and %s for programs", DRAW, JSON);
    CheckSubject subject = args.get(SUBJECT);
    if (subject instanceof CheckSubject.JudgeName judge) {
      return checkOutputs(judge.format(), args, streams);
    }
    return checkAnswers(((CheckSubject.Disks) subject).count(), args, streams);
  }

  private static ExitCode checkAnswers(int disks, Arguments args, Streams streams) {
    require(
        !args.has(Judge.INPUT_FORMAT),
        "%s: it needs a judge's name in place of N",
        Judge.INPUT_FORMAT);
    Examiner examiner =
        args.get(GUESS)
            ? PuzzleExaminer.guessing(disks, args, streams)
            : PuzzleExaminer.strict(disks, args, streams);
    return checkEach(Answers.orStandardInput(args.get(FILES)), examiner, args, streams);
  }

  private static ExitCode checkOutputs(Format format, Arguments args, Streams streams)
      throws IOException {
    require(
        !args.get(GUESS),
        "%s reads an answer to one puzzle; for a judge's cases, give the wording with --line",
        GUESS);
    require(
        !args.has(LayoutRequest.FORMAT),
        "%s: the judge's name gives the format; --input takes another judge's input",
        LayoutRequest.FORMAT);
    for (Flag<?> position : List.of(PuzzleRequest.START, PuzzleRequest.GOAL)) {
      require(!args.has(position), "%s: a judge's cases are whole towers", position);
    }
    Judge judge = Judge.of(format, args);
    List<String> files = args.get(FILES);
    require(
        !files.isEmpty(),
        "name the judge's input, as in `hanoi check %s cases.txt outputs/*`",
        format);
    String input = files.get(0);
    List<String> outputs = Answers.orStandardInput(files.subList(1, files.size()));
    require(
        !input.equals(Streams.DASH) || !outputs.contains(Streams.DASH),
        "the judge's input and an output cannot both be standard input");
    return checkEach(outputs, new JudgeExaminer(judge, input, args, streams), args, streams);
  }

  /** Prints a verdict for each file, and gives the worst exit code. */
  private static ExitCode checkEach(
      List<String> files, Examiner examiner, Arguments args, Streams streams) {
    VerdictPrinter printer = new VerdictPrinter(style(args), files, streams);
    ExitCode exitCode = ExitCode.DONE;
    for (String file : files) {
      CaseFinding found;
      try (InputStream in = new BufferedInputStream(streams.open(file), READ_BYTES)) {
        found = examiner.examine(in);
      } catch (IOException | BadInputException | OutOfMemoryError e) {
        printer.print(file, examiner.unreadable(e));
        exitCode = ExitCode.BAD_INPUT;
        continue;
      }
      printer.print(file, found);
      boolean accepted = found.finding().verdict().accepted(args.get(Answers.ALLOW_LONGER));
      if (!accepted && exitCode == ExitCode.DONE) {
        exitCode = ExitCode.NEGATIVE;
      }
    }
    return exitCode;
  }

  private static VerdictPrinter.Style style(Arguments args) {
    if (args.get(JSON)) {
      return VerdictPrinter.Style.JSON;
    }
    return args.get(DRAW) ? VerdictPrinter.Style.DRAWING : VerdictPrinter.Style.SENTENCE;
  }
}
