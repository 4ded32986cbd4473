package hanoi.cli.args;

import static java.util.stream.Collectors.joining;

import hanoi.formats.text.BadInputException;
import hanoi.formats.words.Words;
import java.math.BigDecimal;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;
import org.apache.commons.lang3.math.NumberUtils;

/**
 * A kind of value that a {@link Flag} takes, such as a number within limits or one of some names.
 *
 * @param <T> what its text is parsed into
 */
public interface Value<T> {

  /**
   * The value that a text stands for.
   *
   * @throws BadInputException if it stands for none
   */
  T parse(String text);

  /** The usual values, for the help and the completion. */
  default List<?> choices() {
    return List.of();
  }

  /** A value as a user would type it. */
  default String spell(T value) {
    return String.valueOf(value);
  }

  /** Whether it is a list with commas, to which a repeated flag adds. */
  default boolean isList() {
    return false;
  }

  /** Any text. */
  static Value<String> text() {
    return text -> text;
  }

  /** What a parser accepts, with some usual values to show. */
  static <T> Value<T> suggesting(List<?> choices, Function<String, T> parser) {
    return new Suggesting<>(choices, parser);
  }

  /** A whole number from least to most. The noun is what it counts, such as "disks". */
  static Value<Integer> wholeNumber(int least, int most, String noun) {
    return new WholeNumber(least, most, noun);
  }

  /** Whole numbers and ranges of them, as in {@code 3,10..12}. Each number comes once. */
  static Value<List<Integer>> wholeNumbers(int least, int most, String noun) {
    return new WholeNumbers(new WholeNumber(least, most, noun));
  }

  /** A number from least to most, which may have a fraction. */
  static Value<Double> decimal(double least, double most, String noun) {
    return new Decimal(least, most, noun);
  }

  /** A percentage from least to most, with or without its sign. */
  static Value<Double> percent(double least, double most) {
    return new Percent(new Decimal(least, most, "percent"));
  }

  /** One of these values, by its name in any letter case. The noun is what one of them is. */
  static <T> Value<T> oneOf(List<T> choices, String noun) {
    return new OneOf<>(choices, noun);
  }

  /** Values with commas between them. Empty items are skipped. */
  static <T> Value<List<T>> listOf(Value<T> item) {
    return new ListOf<>(item);
  }

  private static BadInputException outOfRange(String least, String most, String noun, String text) {
    return new BadInputException(
        "expected %s to %s %s, found %s".formatted(least, most, noun, Words.quote(text)));
  }

  private static Stream<String> items(String list) {
    return Stream.of(StringUtils.split(list, ','));
  }

  /** A value with a parser of its own, and some usual values to show. */
  record Suggesting<T>(List<?> choices, Function<String, T> parser) implements Value<T> {
    @Override
    public T parse(String text) {
      return parser.apply(text);
    }
  }

  /** A whole number within limits. */
  record WholeNumber(int least, int most, String noun) implements Value<Integer> {
    @Override
    public Integer parse(String text) {
      int number = NumberUtils.toInt(text.strip(), Integer.MIN_VALUE);
      if (number < least || number > most) {
        throw outOfRange(spell(least), spell(most), noun, text);
      }
      return number;
    }
  }

  /** A list of whole numbers and ranges of them. */
  record WholeNumbers(WholeNumber number) implements Value<List<Integer>> {
    @Override
    public List<Integer> parse(String text) {
      return items(text).flatMap(this::range).distinct().toList();
    }

    @Override
    public boolean isList() {
      return true;
    }

    @Override
    public String spell(List<Integer> numbers) {
      return StringUtils.join(numbers, ',');
    }

    private Stream<Integer> range(String text) {
      String[] ends = text.split("\\.\\.", 2);
      int first = number.parse(ends[0]);
      int last = new WholeNumber(first, number.most(), number.noun()).parse(ends[ends.length - 1]);
      return IntStream.rangeClosed(first, last).boxed();
    }
  }

  /** A number within limits, which may have a fraction. */
  record Decimal(double least, double most, String noun) implements Value<Double> {
    @Override
    public Double parse(String text) {
      double number = NumberUtils.toDouble(text, Double.NaN);
      if (Double.isNaN(number) || number < least || number > most) {
        throw outOfRange(spell(least), spell(most), noun, text);
      }
      return number;
    }

    @Override
    public String spell(Double number) {
      return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }
  }

  /** A number within limits, which may end in a percent sign. */
  record Percent(Decimal number) implements Value<Double> {
    @Override
    public Double parse(String text) {
      return number.parse(Strings.CS.removeEnd(text, "%"));
    }

    @Override
    public String spell(Double percent) {
      return number.spell(percent);
    }
  }

  /** One of some values, by its name. */
  record OneOf<T>(List<T> choices, String noun) implements Value<T> {
    @Override
    public T parse(String text) {
      for (T choice : choices) {
        if (spell(choice).equalsIgnoreCase(text)) {
          return choice;
        }
      }
      List<String> names = choices.stream().map(this::spell).toList();
      throw new BadInputException(
          Refusals.unknown(noun, text, names) + " Choose from " + String.join(", ", names) + ".");
    }
  }

  /** A list of values with commas between them. */
  record ListOf<T>(Value<T> item) implements Value<List<T>> {
    @Override
    public List<T> parse(String text) {
      return items(text).map(item::parse).toList();
    }

    @Override
    public List<?> choices() {
      return item.choices();
    }

    @Override
    public boolean isList() {
      return true;
    }

    @Override
    public String spell(List<T> values) {
      return values.stream().map(item::spell).collect(joining(","));
    }
  }
}
