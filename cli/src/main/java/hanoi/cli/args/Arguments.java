package hanoi.cli.args;

import hanoi.formats.text.BadInputException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * What was given for each flag, on a command line or in a row of {@code grade}. A value is parsed
 * when it is asked for, so that {@code checker} can put a refusal into its report.
 */
public final class Arguments {

  /** Where the values were written, which decides what a message calls them. */
  private enum Origin {
    COMMAND_LINE,
    ROW
  }

  /** The texts given for each flag. Every flag that could have been given has an entry. */
  private final Map<String, List<String>> textsByName = new HashMap<>();

  private final Origin origin;

  private Arguments(List<Flag<?>> flags, Map<String, List<String>> given, Origin origin) {
    for (Flag<?> flag : flags) {
      textsByName.put(flag.name(), given.getOrDefault(flag.name(), List.of()));
    }
    this.origin = origin;
  }

  static Arguments ofCommandLine(List<Flag<?>> flags, Map<String, List<String>> given) {
    return new Arguments(flags, given, Origin.COMMAND_LINE);
  }

  /** The fields of a row, each of which is read as the flag of the same name. */
  public static Arguments ofRow(List<Flag<?>> flags, Map<String, String> fields) {
    Map<String, List<String>> given = new HashMap<>();
    fields.forEach((name, text) -> given.put(name, List.of(text)));
    return new Arguments(flags, given, Origin.ROW);
  }

  /**
   * A flag's value, or its default.
   *
   * @throws BadInputException if the text does not fit; the message begins with the flag
   */
  public <T> T get(Flag<T> flag) {
    try {
      return flag.read(texts(flag));
    } catch (BadInputException e) {
      throw refusal(flag, e);
    }
  }

  /**
   * What a further step makes of a flag's value, if the flag was given. This is for a value whose
   * meaning depends on other flags, as a peg's name does.
   *
   * @throws BadInputException if the step refuses it; the message begins with the flag
   */
  public <V, R> Optional<R> read(Flag<Optional<V>> flag, Function<V, R> step) {
    Optional<V> value = get(flag);
    try {
      return value.map(step);
    } catch (BadInputException e) {
      throw refusal(flag, e);
    }
  }

  /** Whether a flag was given, even if with its default value. */
  public boolean has(Flag<?> flag) {
    return !texts(flag).isEmpty();
  }

  /** What a message calls a flag: {@code --pegs} on a command line, and {@code pegs} in a row. */
  public String label(Flag<?> flag) {
    return origin == Origin.ROW ? flag.name() : flag.toString();
  }

  private List<String> texts(Flag<?> flag) {
    List<String> texts = textsByName.get(flag.name());
    if (texts == null) {
      throw new IllegalStateException(flag + " is read, but the command does not take it");
    }
    return texts;
  }

  private BadInputException refusal(Flag<?> flag, BadInputException cause) {
    return new BadInputException(label(flag) + ": " + cause.getMessage());
  }
}
