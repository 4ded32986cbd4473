package hanoi.cli.command;

import static hanoi.cli.args.Refusals.require;

import hanoi.cli.args.Arguments;
import hanoi.cli.args.Flag;
import hanoi.cli.args.Refusals;
import hanoi.cli.args.Value;
import hanoi.cli.io.Failure;
import hanoi.cli.io.InputFile;
import hanoi.cli.io.OutputPath;
import hanoi.cli.io.Streams;
import hanoi.cli.request.Judge;
import hanoi.cli.verdict.Answers;
import hanoi.cli.verdict.Verdicts;
import hanoi.core.Verdict;
import hanoi.formats.Checker;
import hanoi.formats.JudgeInput;
import hanoi.formats.text.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;

/**
 * The check of one contestant's output, which the conventions of {@code hanoi checker} share.
 *
 * @param output the contestant's file
 */
record ContestCheck(Arguments args, Streams streams, String output) {
  static final Flag<String> INPUT =
      Flag.operand("INPUT", Value.text()).help("The judge's input.").required();

  /** A verdict, and the line that tells a person of it. */
  record Result(Verdict verdict, String message) {}

  /** The report in this file, unless the file is the input, the output or the jury's answer. */
  CheckerReport reportIn(String file, String jurysAnswer) {
    for (String input : List.of(args.get(INPUT), output, jurysAnswer)) {
      streams.inputs().add(Streams.source(input));
    }
    return new CheckerReport(OutputPath.resolve(file, streams.inputs()));
  }

  /** Checks the output, and writes the verdict or the jury's fault into a report. */
  Verdict runInto(CheckerReport report) throws IOException {
    try {
      Result result = run();
      report.write(result.message());
      return result.verdict();
    } catch (BadInputException | Failure e) {
      report.writeFault(e);
      throw e;
    }
  }

  /** Checks the output. */
  Result run() throws IOException {
    Judge judge = Judge.of(args.get(Judge.NAME), args);
    Checker checker = judge.layout().checker();
    String input = args.get(INPUT);
    boolean bothDashes = input.equals(Streams.DASH) && output.equals(Streams.DASH);
    require(!bothDashes, "INPUT and OUTPUT cannot both be standard input");
    try (InputStream in = InputFile.open(input, streams)) {
      JudgeInput cases = judge.cases(in, title -> {});
      Verdict verdict = Refusals.naming(input, () -> check(checker, cases));
      return new Result(verdict, Verdicts.sentence("", verdict, judge.tower().pegs().count()));
    }
  }

  private Verdict check(Checker checker, JudgeInput cases) throws IOException {
    try (InputStream answer = streams.open(output)) {
      return checker.checkCases(cases, answer, args.get(Answers.ALLOW_LONGER));
    } catch (IOException e) {
      cases.skipRest();
      return Answers.unreadable(Failure.reason(e)).verdict();
    }
  }
}
