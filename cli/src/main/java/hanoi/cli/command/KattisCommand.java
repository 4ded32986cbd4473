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
import java.nio.file.Path;

/** {@code hanoi checker kattis}. */
public final class KattisCommand implements Command {
  private static final String REPORT = "judgemessage.txt";

  private static final Flag<String> ANSWER =
      Flag.operand("ANSWER", Value.text()).help("The jury's answer, which is not read.").required();

  private static final Flag<String> FEEDBACK_FOLDER =
      Flag.operand("FEEDBACK_DIR", Value.text()).help("The folder for " + REPORT + ".").required();

  /**
   * The flags. Other words are ignored, since Kattis appends a problem's own words, most of which
   * are meant for other checkers.
   */
  @Override
  public Usage usage() {
    return new Usage("Checks a judge's whole output, for Kattis and DOMjudge.")
        .takes(Judge.NAME, ContestCheck.INPUT, ANSWER, FEEDBACK_FOLDER)
        .takes(Judge.FLAGS)
        .takes(Answers.ALLOW_LONGER)
        .ignoringOtherWords()
        .notes(
            """
            The contestant's output is standard input. Exit 42 accepted, 43 wrong, 3 the jury's fault.
            Further words are ignored, but an unknown flag that begins with -- is the jury's fault.
            """)
        .examples("hanoi checker kattis plate input.txt answer.txt feedback/ < output.txt");
  }

  @Override
  public ExitCode run(Arguments args, Streams streams) throws IOException {
    ContestCheck check = new ContestCheck(args, streams, Streams.DASH);
    Path report = Path.of(args.get(FEEDBACK_FOLDER), REPORT);
    Verdict verdict = check.runInto(check.reportIn(report.toString(), args.get(ANSWER)));
    // It is the system that supplies standard input, not the contestant.
    if (verdict.kind() == Verdict.Kind.UNREADABLE) {
      return ExitCode.JURYS_FAULT;
    }
    return verdict.accepted(args.get(Answers.ALLOW_LONGER))
        ? ExitCode.KATTIS_ACCEPTED
        : ExitCode.KATTIS_WRONG_ANSWER;
  }
}
