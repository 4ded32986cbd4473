package hanoi.cli.args;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Something that a command takes: a toggle such as {@code --draw}, an option such as {@code --pegs
 * P}, or an operand such as {@code N}. Its parsing, default, choices, help and completion all come
 * from one constant:
 *
 * <pre>{@code
 * static final Flag<Integer> PEGS =
 *     Flag.option("pegs", "P", Value.wholeNumber(3, 16, "pegs"))
 *         .help("The number of pegs.")
 *         .orElse(3);
 *
 * int pegs = args.get(PEGS);
 * }</pre>
 *
 * @param <T> what {@link Arguments#get} gives for it
 */
public final class Flag<T> {
  private final Spelling spelling;
  private final Description description;

  /** Takes the texts that were given for this flag, of which there may be none. */
  private final Function<List<String>, T> reader;

  /**
   * What the help says of a flag.
   *
   * @param sentences what the flag is for
   * @param defaultText its default, as a user would type or name it
   * @param choices the usual words for its value
   */
  record Description(String sentences, Optional<String> defaultText, List<?> choices) {}

  private Flag(Spelling spelling, Description description, Function<List<String>, T> reader) {
    this.spelling = spelling;
    this.description = description;
    this.reader = reader;
  }

  /** A flag without a value, which is true if it is given. Its name has no dashes. */
  public static Flag<Boolean> toggle(String name, String help) {
    return new Flag<>(
        Spelling.toggle(name),
        new Description(help, Optional.empty(), List.of()),
        texts -> !texts.isEmpty());
  }

  /**
   * Begins a flag that takes a value.
   *
   * @param name the flag without its dashes
   * @param valueName what the help calls the value, such as {@code FILE}
   */
  public static <V> Builder<V> option(String name, String valueName, Value<V> value) {
    return new Builder<>(Spelling.option(name, valueName), value);
  }

  /** Begins a value that is known by its place. Its name is in capitals. */
  public static <V> Builder<V> operand(String name, Value<V> value) {
    return new Builder<>(Spelling.operand(name), value);
  }

  /** This flag with another help, which stands in place of the default too. */
  public Flag<T> withHelp(String help) {
    return new Flag<>(
        spelling, new Description(help, Optional.empty(), description.choices()), reader);
  }

  /** The name without dashes, which is also its key in a row of {@code grade}. */
  public String name() {
    return spelling.name();
  }

  Spelling spelling() {
    return spelling;
  }

  Description description() {
    return description;
  }

  T read(List<String> texts) {
    return reader.apply(texts);
  }

  /** The name as a message gives it: {@code --pegs} or {@code N}. */
  @Override
  public String toString() {
    return spelling.isOperand() ? name() : "--" + name();
  }

  /**
   * A flag that is being declared. The last call says what holds if the flag is not given, and so
   * decides the flag's type.
   *
   * @param <V> the type of one value
   */
  public static final class Builder<V> {
    private final Value<V> value;
    private Spelling spelling;
    private String help = "";

    private Builder(Spelling spelling, Value<V> value) {
      this.spelling = spelling;
      this.value = value;
    }

    /** Adds a short form, such as {@code -o}. */
    public Builder<V> letter(char letter) {
      spelling = spelling.withLetter(letter);
      return this;
    }

    /** Says in whole sentences what the flag is for. The help adds its default and its choices. */
    public Builder<V> help(String sentences) {
      help = sentences;
      return this;
    }

    /** Ends an operand that must be given. */
    public Flag<V> required() {
      return build(Spelling.Times.ONCE, Optional.empty(), this::parseOne);
    }

    /** Ends a flag that has a default. */
    public Flag<V> orElse(V defaultValue) {
      return orElse(defaultValue, value.spell(defaultValue));
    }

    /** Ends a flag whose default the help gives in other words, such as "standard input". */
    public Flag<V> orElse(V defaultValue, String inWords) {
      return build(
          timesOfOneValue(),
          Optional.of(inWords),
          texts -> texts.isEmpty() ? defaultValue : parseOne(texts));
    }

    /** Ends a flag that may be left out, and has no default. */
    public Flag<Optional<V>> optional() {
      return build(
          timesOfOneValue(),
          Optional.empty(),
          texts -> texts.isEmpty() ? Optional.empty() : Optional.of(parseOne(texts)));
    }

    /** Ends a flag that may be given any number of times. */
    public Flag<List<V>> repeatable() {
      return build(
          Spelling.Times.ANY, Optional.empty(), texts -> texts.stream().map(value::parse).toList());
    }

    private Spelling.Times timesOfOneValue() {
      return value.isList() ? Spelling.Times.AS_LIST : Spelling.Times.AT_MOST_ONCE;
    }

    /**
     * The parts of a list are joined. Of any other flag that a contest system repeats, the last
     * counts.
     */
    private V parseOne(List<String> texts) {
      return value.parse(value.isList() ? String.join(",", texts) : texts.get(texts.size() - 1));
    }

    private <T> Flag<T> build(
        Spelling.Times times, Optional<String> defaultText, Function<List<String>, T> reader) {
      Description description = new Description(help, defaultText, value.choices());
      return new Flag<>(spelling.withTimes(times), description, reader);
    }
  }
}
