package hanoi.cli;

import hanoi.cli.io.Streams;
import hanoi.formats.BadInputException;
import hanoi.formats.Words;
import org.apache.commons.lang3.StringUtils;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Says what is wrong with a command line, and what was probably meant. */
final class Usage {
  private Usage() {}

  static String complaint(ParameterException e) {
    CommandSpec command = e.getCommandLine().getCommandSpec();
    ArgSpec argument = e.getArgSpec();
    if (argument != null && e.getCause() instanceof BadInputException cause) {
      return (argument instanceof OptionSpec option ? option.longestName() : argument.paramLabel())
          + ": "
          + cause.getMessage();
    }
    String complaint = StringUtils.uncapitalize(e.getMessage()) + ".";
    if (e instanceof UnmatchedArgumentException unmatched) {
      String word = unmatched.getUnmatched().get(0);
      if (word.startsWith("-") && !word.equals(Streams.DASH)) {
        complaint =
            Choice.unknown(
                "flag", StringUtils.substringBefore(word, '='), command.optionsMap().keySet());
      } else if (!command.subcommands().isEmpty()) {
        complaint =
            Words.number(word).isPresent() && command.parent() == null
                ? "a command comes first, as in `hanoi solve 3`."
                : Choice.unknown("command", word, command.subcommands().keySet());
      } else {
        complaint = Words.quote(word) + " is one argument too many.";
      }
    }
    return complaint + " See `" + command.qualifiedName() + " --help`.";
  }
}
