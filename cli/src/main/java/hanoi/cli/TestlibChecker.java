package hanoi.cli;

import hanoi.core.Verdict;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    header = "Exit 0 accepted, 1 wrong answer, 2 presentation error, 3 the jury's fault.",
    footer = {"%nExample:", "  hanoi checker testlib plate input.txt output.txt"})
final class TestlibChecker extends ContestChecker {
  private static final int ACCEPTED = 0;
  private static final int WRONG_ANSWER = 1;
  private static final int PRESENTATION_ERROR = 2;

  @Parameters(index = "2", paramLabel = "OUTPUT", description = "The contestant's output.")
  String output;

  @Parameters(
      index = "3",
      arity = "0..1",
      paramLabel = "ANSWER",
      description = "The jury's answer, which is not read.")
  @Nullable String answer;

  @Parameters(
      index = "4",
      arity = "0..1",
      paramLabel = "REPORT",
      description = "The file for the message (default: standard error).")
  @Nullable String report;

  @Option(
      names = {"--testset", "--group"},
      paramLabel = "NAME",
      description = "Accepted as testlib accepts them, and not used.")
  List<String> labels = new ArrayList<>();

  @Override
  String output() {
    return output;
  }

  @Override
  @Nullable String answer() {
    return answer;
  }

  @Override
  @Nullable String report() {
    return report;
  }

  @Override
  int exitCode(Verdict verdict, boolean accepted) {
    return switch (verdict.kind()) {
      case MALFORMED, UNREADABLE -> PRESENTATION_ERROR;
      default -> accepted ? ACCEPTED : WRONG_ANSWER;
    };
  }
}
