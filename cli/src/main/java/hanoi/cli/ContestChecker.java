package hanoi.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import hanoi.cli.io.Destination;
import hanoi.cli.io.Failure;
import hanoi.cli.io.InputFile;
import hanoi.cli.io.OutputFile;
import hanoi.cli.io.OutputPath;
import hanoi.cli.io.Streams;
import hanoi.core.Puzzle;
import hanoi.core.Verdict;
import hanoi.formats.BadInputException;
import hanoi.formats.Checker;
import hanoi.formats.JudgeInput;
import hanoi.formats.Verdicts;
import hanoi.formats.Words;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/**
 * A checker under some contest system's convention: where the files are, and what the codes mean.
 */
abstract class ContestChecker implements Action {
  @Mixin JudgeOptions judge;

  @Parameters(index = "1", paramLabel = "INPUT", description = "The judge's input.")
  String input;

  @Mixin Grading grading;

  /** The file that holds the contestant's output. */
  abstract String output();

  /** The jury's answer, if it was named. */
  abstract @Nullable String answer();

  /** The file for the message, or null for standard error. */
  abstract @Nullable String report();

  abstract int exitCode(Verdict verdict, boolean accepted);

  void requireUsableFlags() {}

  @Override
  public final int run(Streams streams) throws IOException {
    OutputPath report = resolveReport(streams);
    Verdict verdict;
    try {
      verdict = verdict(streams);
    } catch (BadInputException | Failure e) {
      if (report != null) {
        say(report, "fault of the jury: " + Words.escape(Failure.reason(e)));
      }
      throw e;
    }
    String message = Verdicts.sentence("", verdict);
    if (report == null) {
      streams.err().println(message);
    } else {
      say(report, message);
    }
    return exitCode(verdict, verdict.accepted(grading.allowLonger));
  }

  private Verdict verdict(Streams streams) throws IOException {
    requireUsableFlags();
    Checker checker = judge.layout().checker();
    if (input.equals(Streams.DASH) && output().equals(Streams.DASH)) {
      throw new BadInputException("INPUT and OUTPUT cannot both be standard input");
    }
    try (InputStream in = InputFile.open(input, streams)) {
      JudgeInput cases = judge.cases(in, title -> {});
      return Flags.blaming(input, () -> check(checker, cases, streams));
    }
  }

  private Verdict check(Checker checker, JudgeInput cases, Streams streams) throws IOException {
    try (InputStream answer = streams.open(output())) {
      return checker.checkCases(cases, answer, grading.allowLonger);
    } catch (IOException e) {
      cases.skipRest();
      return Grading.unreadable(Failure.reason(e), Puzzle.tower(0)).verdict();
    }
  }

  private @Nullable OutputPath resolveReport(Streams streams) {
    for (String file : Arrays.asList(input, output(), answer())) {
      if (file != null) {
        streams.inputs().add(Streams.source(file));
      }
    }
    String report = report();
    return report == null ? null : OutputPath.resolve(report, streams.inputs());
  }

  private static void say(OutputPath report, String message) throws IOException {
    try (Destination file = OutputFile.inPlace(report)) {
      file.save((message + "\n").getBytes(UTF_8));
    }
  }
}
