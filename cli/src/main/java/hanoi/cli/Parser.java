package hanoi.cli;

import hanoi.formats.text.BadInputException;
import hanoi.formats.text.Words;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.DefaultParser;
import org.apache.commons.cli.DefaultParser.NonOptionAction;
import org.apache.commons.cli.MissingArgumentException;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.Options;
import org.apache.commons.cli.ParseException;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Reads a command's words by its table. */
final class Parser {
  static final List<String> HELP = List.of("-h", "--help");

  private final Command command;
  private final List<Flag> table;
  private final Map<String, List<String>> texts = new HashMap<>();

  /** Kattis appends a problem's own words, most of which are meant for other checkers. */
  private final boolean lenient;

  private Parser(Command command) {
    this.command = command;
    this.table = Flags.of(command);
    this.lenient = command == Command.KATTIS;
  }

  /** The arguments, or null if the words ask for help. */
  static @Nullable Arguments parse(Command command, List<String> words) {
    Parser parser = new Parser(command);
    int end = words.contains("--") ? words.indexOf("--") : words.size();
    List<String> others = parser.takeFlags(words.subList(0, end));
    if (!Collections.disjoint(others, HELP)) {
      return null;
    }
    Deque<String> operands = parser.operandsAmong(others);
    operands.addAll(words.subList(Math.min(end + 1, words.size()), words.size()));
    parser.takeOperands(operands);
    return new Arguments(Map.copyOf(parser.texts), "--");
  }

  /** Gives the words that are left. */
  private List<String> takeFlags(List<String> words) {
    Options options = new Options();
    for (Flag flag : table) {
      if (!flag.isOperand()) {
        options.addOption(flag.letter(), flag.name(), !flag.value().isEmpty(), flag.help());
      }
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

  /** Notes the flags among these words, and gives the other words. */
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
    return lenient || table.stream().anyMatch(flag -> flag.repeats() && flag.name().equals(name));
  }

  private Deque<String> operandsAmong(List<String> words) {
    Deque<String> operands = new ArrayDeque<>();
    for (String word : words) {
      if (!word.startsWith("-") || word.length() == 1 || Character.isDigit(word.charAt(1))) {
        operands.add(word);
      } else if (word.startsWith("--") || !lenient) {
        List<String> names = Flags.names(command);
        String name = StringUtils.substringBefore(word, '=');
        throw misuse(Values.unknown("flag", names.contains(name) ? word : name, names));
      }
    }
    return operands;
  }

  private void takeOperands(Deque<String> words) {
    for (Flag flag : table) {
      if (flag.isRequired() && words.isEmpty()) {
        throw misuse("missing required parameter: '" + flag.name() + "'.");
      }
      while (flag.isOperand()
          && !words.isEmpty()
          && (flag.repeats() || !texts.containsKey(flag.name()))) {
        add(flag.name(), words.remove());
      }
    }
    if (!words.isEmpty() && !lenient) {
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
