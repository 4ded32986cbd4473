package hanoi.cli.args;

import hanoi.cli.args.Spelling.Times;
import hanoi.formats.text.BadInputException;
import hanoi.formats.words.Words;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.DefaultParser;
import org.apache.commons.cli.DefaultParser.NonOptionAction;
import org.apache.commons.cli.MissingArgumentException;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.Options;
import org.apache.commons.cli.ParseException;
import org.apache.commons.lang3.StringUtils;

/** Sorts the words of a command line among a command's flags. */
public final class Parser {
  private final String command;
  private final Usage usage;
  private final Map<String, List<String>> texts = new HashMap<>();

  private Parser(String command, Usage usage) {
    this.command = command;
    this.usage = usage;
  }

  /**
   * Reads the words that follow a command's name.
   *
   * @return empty if the words ask for help
   * @throws BadInputException if they do not fit the command's usage
   */
  public static Optional<Arguments> parse(String command, Usage usage, List<String> words) {
    Parser parser = new Parser(command, usage);
    int end = words.contains("--") ? words.indexOf("--") : words.size();
    List<String> others = parser.takeFlags(words.subList(0, end));
    if (!Collections.disjoint(others, Help.WORDS)) {
      return Optional.empty();
    }
    Deque<String> operands = parser.operandsAmong(others);
    operands.addAll(words.subList(Math.min(end + 1, words.size()), words.size()));
    parser.takeOperands(operands);
    return Optional.of(Arguments.ofCommandLine(usage.flags(), parser.texts));
  }

  /** Notes the toggles and options among the words, and gives the words that are left. */
  private List<String> takeFlags(List<String> words) {
    Options options = new Options();
    for (Flag<?> flag : usage.namedFlags()) {
      Spelling spelling = flag.spelling();
      options.addOption(
          Option.builder(spelling.letter().orElse(null))
              .longOpt(spelling.name())
              .hasArg(spelling.kind() == Spelling.Kind.OPTION)
              .get());
    }
    List<String> ours = new ArrayList<>();
    List<String> left = new ArrayList<>();
    String previous = "";
    for (String word : words) {
      if (isUnknownShortFlag(word, options) && !awaitsValue(previous, options)) {
        left.add(word);
      } else {
        ours.add(word);
      }
      previous = word;
    }
    left.addAll(parseFlags(ours, options));
    return left;
  }

  /**
   * Whether a word has one dash and then a letter that is no flag. Commons CLI must not see it,
   * since it would read {@code -tolerance} as {@code --to lerance}.
   */
  private static boolean isUnknownShortFlag(String word, Options options) {
    return word.length() > 1
        && word.charAt(0) == '-'
        && Character.isLetter(word.charAt(1))
        && !options.hasShortOption(word.substring(1, 2));
  }

  private static boolean awaitsValue(String word, Options options) {
    return word.startsWith("-")
        && !isUnknownShortFlag(word, options)
        && options.hasOption(word)
        && options.getOption(word).hasArg();
  }

  /** Has Commons CLI find the flags among these words, and gives the other words. */
  private List<String> parseFlags(List<String> words, Options options) {
    try {
      CommandLine line =
          DefaultParser.builder()
              .setAllowPartialMatching(false)
              .setStripLeadingAndTrailingQuotes(false)
              .get()
              .parse(options, null, NonOptionAction.SKIP, words.toArray(new String[0]));
      for (Option option : line.getOptions()) {
        if (texts.containsKey(option.getLongOpt()) && !mayRepeat(option.getLongOpt())) {
          throw misuse("--" + option.getLongOpt() + " is given twice.");
        }
        add(option.getLongOpt(), option.getValue(""));
      }
      return line.getArgList();
    } catch (MissingArgumentException e) {
      throw misuse("--%s needs a value, as in --%1$s=VALUE.".formatted(e.getOption().getLongOpt()));
    } catch (ParseException e) {
      throw misuse(e.getMessage() + ".");
    }
  }

  private boolean mayRepeat(String name) {
    return usage.ignoresOtherWords()
        || usage.namedFlags().stream()
            .anyMatch(flag -> flag.name().equals(name) && flag.spelling().mayRepeat());
  }

  private Deque<String> operandsAmong(List<String> words) {
    Deque<String> operands = new ArrayDeque<>();
    for (String word : words) {
      if (!word.startsWith("-") || word.length() == 1 || Character.isDigit(word.charAt(1))) {
        operands.add(word);
      } else if (word.startsWith("--") || !usage.ignoresOtherWords()) {
        List<String> names = usage.longForms();
        String name = StringUtils.substringBefore(word, '=');
        throw misuse(Refusals.unknown("flag", names.contains(name) ? word : name, names));
      }
    }
    return operands;
  }

  private void takeOperands(Deque<String> words) {
    for (Flag<?> operand : usage.operands()) {
      Times times = operand.spelling().times();
      if (times == Times.ONCE && words.isEmpty()) {
        throw misuse("missing required parameter: '" + operand + "'.");
      }
      int count = operand.spelling().mayRepeat() ? words.size() : Math.min(1, words.size());
      for (int taken = 0; taken < count; taken++) {
        add(operand.name(), words.remove());
      }
    }
    if (!words.isEmpty() && !usage.ignoresOtherWords()) {
      throw misuse(Words.quote(words.remove()) + " is one argument too many.");
    }
  }

  private void add(String name, String text) {
    texts.computeIfAbsent(name, first -> new ArrayList<>()).add(text);
  }

  private BadInputException misuse(String reason) {
    return new BadInputException(reason + " See `hanoi " + command + " --help`.");
  }
}
