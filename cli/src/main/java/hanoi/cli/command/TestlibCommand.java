package hanoi.cli.command;

import hanoi.cli.args.Arguments;
import hanoi.cli.args.Flag;
import hanoi.cli.args.Usage;
import hanoi.cli.args.Value;
import hanoi.cli.io.ExitCode;
import hanoi.cli.io.Streams;
import hanoi.cli.request.Judge;
import hanoi.cli.verdict.Answers;
import hanoi.core.Verdict;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** {@code hanoi checker testlib}. */
public final class TestlibCommand implements Command {
  private static final Flag<String> OUTPUT =
      Flag.operand("OUTPUT", Value.text()).help("The contestant's output.").required();

  private static final Flag<Optional<String>> ANSWER =
      Flag.operand("ANSWER", Value.text()).help("The jury's answer, which is not read.").optional();

  private static final Flag<Optional<String>> REPORT =
      Flag.operand("REPORT", Value.text())
          .help(
              "A file for the message in place of standard error: new, empty or an earlier report.")
          .optional();

  private static Flag<List<String>> unused(String name) {
    return Flag.option(name, "NAME", Value.text())
        .help("Accepted as testlib accepts it, and not used.")
        .repeatable();
  }

  @Override
  public Usage usage() {
    return new Usage("Checks a judge's whole output, as a testlib checker does.")
        .takes(Judge.NAME, ContestCheck.INPUT, OUTPUT, ANSWER, REPORT)
        .takes(Judge.FLAGS)
        .takes(unused("testset"), unused("group"), Answers.ALLOW_LONGER)
        .notes("Exit 0 accepted, 1 wrong answer, 2 presentation error, 3 the jury's fault.")
        .examples("hanoi checker testlib plate input.txt output.txt");
  }

  @Override
  public ExitCode run(Arguments args, Streams streams) throws IOException {
    Verdict verdict = checkAndReport(args, streams);
    if (verdict.kind() == Verdict.Kind.MALFORMED || verdict.kind() == Verdict.Kind.UNREADABLE) {
      return ExitCode.TESTLIB_PRESENTATION_ERROR;
    }
    return verdict.accepted(args.get(Answers.ALLOW_LONGER))
        ? ExitCode.TESTLIB_ACCEPTED
        : ExitCode.TESTLIB_WRONG_ANSWER;
  }

  private static Verdict checkAndReport(Arguments args, Streams streams) throws IOException {
    ContestCheck check = new ContestCheck(args, streams, args.get(OUTPUT));
    // A wrapper script passes "" for a report that it was not given.
    Optional<String> file = args.get(REPORT).filter(Predicate.not(String::isEmpty));
    if (file.isEmpty()) {
      ContestCheck.Result result = check.run();
      streams.errorLine(result.message());
      return result.verdict();
    }
    CheckerReport report = check.reportIn(file.get(), args.get(ANSWER).orElseThrow());
    report.requireNothingToLose();
    return check.runInto(report);
  }
}
