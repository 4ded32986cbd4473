package hanoi.cli;

import hanoi.cli.io.Failure;
import hanoi.cli.io.Streams;
import hanoi.core.Verdict;
import hanoi.formats.BadInputException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Unmatched;

@Command(
    header = "For Kattis and DOMjudge: exit 42 accepted, 43 wrong, 3 the jury's fault.",
    description =
        "The contestant's output is standard input. Unknown flags are ignored, but for those of solve that would change the answer.",
    footer = {
      "%nExample:",
      "  hanoi checker kattis plate input.txt answer.txt feedback/ < output.txt"
    })
final class KattisChecker extends ContestChecker {
  private static final int ACCEPTED = 42;
  private static final int WRONG_ANSWER = 43;
  private static final Set<String> CHANGE_THE_ANSWER =
      Set.of("--start", "--goal", "--moves", "--shard");

  @Parameters(
      index = "2",
      paramLabel = "ANSWER",
      description = "The jury's answer, which is not read.")
  String answer;

  @Parameters(
      index = "3",
      paramLabel = "FEEDBACK_DIR",
      description = "The folder for judgemessage.txt.")
  String feedback;

  @Unmatched List<String> others = new ArrayList<>();

  @Override
  void requireUsableFlags() {
    for (String other : others) {
      String flag = StringUtils.substringBefore(other, '=');
      if (CHANGE_THE_ANSWER.contains(flag)) {
        throw new BadInputException(
            flag + " would change the answer, but a checker takes whole towers from INPUT");
      }
    }
  }

  @Override
  String output() {
    return Streams.DASH;
  }

  @Override
  String answer() {
    return answer;
  }

  @Override
  String report() {
    return Path.of(feedback, "judgemessage.txt").toString();
  }

  @Override
  int exitCode(Verdict verdict, boolean accepted) {
    // It is the system that supplies standard input, not the contestant.
    if (verdict.kind() == Verdict.Kind.UNREADABLE) {
      return Failure.FAULT;
    }
    return accepted ? ACCEPTED : WRONG_ANSWER;
  }
}
