package hanoi.cli;

import static hanoi.cli.Values.require;

import hanoi.cli.io.ExitCode;
import hanoi.cli.io.Failure;
import hanoi.cli.io.InputFile;
import hanoi.cli.io.OutputPath;
import hanoi.cli.io.Streams;
import hanoi.core.Puzzle;
import hanoi.core.Verdict;
import hanoi.formats.Checker;
import hanoi.formats.JudgeInput;
import hanoi.formats.text.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;

/**
 * {@code hanoi checker}. A contest system's convention says where the files are, and what the codes
 * mean.
 */
record CheckerCommand(Arguments args, Streams streams) {
  ExitCode runAsTestlib() throws IOException {
    String output = args.text("OUTPUT");
    Verdict verdict;
    if (args.text("REPORT").isEmpty()) {
      verdict = check(output);
      streams.err().println(sentence(verdict));
    } else {
      CheckerReport report = reportIn(args.text("REPORT"), output);
      report.requireNothingToLose();
      verdict = checkAndReport(output, report);
    }
    return switch (verdict.kind()) {
      case MALFORMED, UNREADABLE -> ExitCode.TESTLIB_PRESENTATION_ERROR;
      default ->
          verdict.accepted(args.has("allow-longer"))
              ? ExitCode.TESTLIB_ACCEPTED
              : ExitCode.TESTLIB_WRONG_ANSWER;
    };
  }

  ExitCode runAsKattis() throws IOException {
    Path feedback = Path.of(args.text("FEEDBACK_DIR"), "judgemessage.txt");
    Verdict verdict = checkAndReport(Streams.DASH, reportIn(feedback.toString(), Streams.DASH));
    // It is the system that supplies standard input, not the contestant.
    if (verdict.kind() == Verdict.Kind.UNREADABLE) {
      return ExitCode.JURYS_FAULT;
    }
    return verdict.accepted(args.has("allow-longer"))
        ? ExitCode.KATTIS_ACCEPTED
        : ExitCode.KATTIS_WRONG_ANSWER;
  }

  /** The report in this file, unless the file is one of the run's inputs. */
  private CheckerReport reportIn(String file, String output) {
    for (String input : List.of(args.text("INPUT"), output, args.text("ANSWER", output))) {
      streams.inputs().add(Streams.source(input));
    }
    return new CheckerReport(OutputPath.resolve(file, streams.inputs()));
  }

  private Verdict checkAndReport(String output, CheckerReport report) throws IOException {
    try {
      Verdict verdict = check(output);
      report.write(sentence(verdict));
      return verdict;
    } catch (BadInputException | Failure e) {
      report.writeFault(e);
      throw e;
    }
  }

  private String sentence(Verdict verdict) {
    return Verdicts.sentence("", verdict, Judge.of(args).request().pegs);
  }

  private Verdict check(String output) throws IOException {
    Judge judge = Judge.of(args);
    Checker checker = judge.layout().checker();
    String input = args.text("INPUT");
    boolean bothDashes = input.equals(Streams.DASH) && output.equals(Streams.DASH);
    require(!bothDashes, "INPUT and OUTPUT cannot both be standard input");
    try (InputStream in = InputFile.open(input, streams)) {
      JudgeInput cases = judge.cases(in, title -> {});
      return Values.naming(input, () -> check(checker, cases, output));
    }
  }

  private Verdict check(Checker checker, JudgeInput cases, String output) throws IOException {
    try (InputStream answer = streams.open(output)) {
      return checker.checkCases(cases, answer, args.has("allow-longer"));
    } catch (IOException e) {
      cases.skipRest();
      return Answers.unreadable(e, Puzzle.tower(0)).verdict();
    }
  }
}
