package hanoi.cli;

import hanoi.formats.BadInputException;
import hanoi.formats.Words;
import java.math.BigInteger;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Locale;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.similarity.DamerauLevenshteinDistance;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Reads the words of a command line, and says what was probably meant when one is wrong. */
final class Usage {
  private Usage() {}

  static BigInteger number(String flag, String word) {
    return Words.number(word.strip())
        .orElseThrow(
            () ->
                new BadInputException(
                    flag + ": expected a whole number, found " + Words.quote(word)));
  }

  static int number(String flag, String word, int least, int most, String noun) {
    return Words.number(word.strip())
        .filter(
            value ->
                value.compareTo(BigInteger.valueOf(least)) >= 0
                    && value.compareTo(BigInteger.valueOf(most)) <= 0)
        .orElseThrow(
            () ->
                new BadInputException(
                    flag
                        + ": expected "
                        + least
                        + " to "
                        + most
                        + " "
                        + noun
                        + ", found "
                        + Words.quote(word)))
        .intValue();
  }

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
            unknown("flag", StringUtils.substringBefore(word, '='), command.optionsMap().keySet());
      } else if (!command.subcommands().isEmpty()) {
        complaint =
            Words.number(word).isPresent() && command.parent() == null
                ? "a command comes first, as in `hanoi solve 3`."
                : unknown("command", word, command.subcommands().keySet());
      } else {
        complaint = Words.quote(word) + " is one argument too many.";
      }
    }
    return complaint + " See `" + command.qualifiedName() + " --help`.";
  }

  /** Says that a word is none of the names, and which of them is near. */
  static String unknown(String kind, String word, Collection<String> names) {
    String typed = StringUtils.left(word, 100).toLowerCase(Locale.ROOT);
    DamerauLevenshteinDistance distance = new DamerauLevenshteinDistance(null);
    String nearest =
        Collections.min(names, Comparator.comparing(name -> distance.apply(typed, name)));
    // A name that shares under half its letters would be a guess, not a correction.
    boolean close = 2 * distance.apply(typed, nearest) <= nearest.replace("-", "").length() + 1;
    return "unknown "
        + kind
        + " "
        + Words.quote(word)
        + (close ? ": did you mean '" + nearest + "'?" : ".");
  }
}
