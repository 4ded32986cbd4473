package hanoi.cli.request;

import static hanoi.cli.args.Refusals.require;

import hanoi.cli.args.Arguments;
import hanoi.cli.args.Flag;
import hanoi.cli.args.Refusals;
import hanoi.cli.args.Value;
import hanoi.core.Position;
import hanoi.formats.PegNames;
import hanoi.formats.text.BadInputException;
import hanoi.formats.words.Alphabets;
import hanoi.formats.words.Words;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/**
 * How many pegs a user asks for, and what they are called.
 *
 * @param givenNames empty if they go by their numbers
 */
public record Pegs(int count, Optional<PegNames> givenNames) {
  public static final Flag<Integer> COUNT =
      Flag.option("pegs", "P", Value.wholeNumber(Position.MIN_PEGS, Position.MAX_PEGS, "pegs"))
          .help("The number of pegs, " + Position.MIN_PEGS + " to " + Position.MAX_PEGS + ".")
          .orElse(Position.MIN_PEGS);

  public static final Flag<Optional<List<String>>> NAMES =
      Flag.option("peg-names", "A,B,C", Pegs::splitNames)
          .help("One name per peg in place of its number, for flags, input and output alike.")
          .optional();

  /** The word for a last peg that is left to the answer. */
  private static final String ANY = "any";

  private static List<String> splitNames(String list) {
    return List.of(StringUtils.stripAll(list.split(",", -1)));
  }

  /** A number of pegs, with the names that the arguments give them. */
  public static Pegs of(int count, Arguments args) {
    Optional<List<String>> names = args.get(NAMES);
    if (names.isEmpty()) {
      return new Pegs(count, Optional.empty());
    }
    return new Pegs(count, Optional.of(Refusals.naming(NAMES, () -> named(count, names.get()))));
  }

  private static PegNames named(int count, List<String> names) {
    require(
        names.size() == count,
        "expected %s names, one for each peg, found %s",
        count,
        names.size());
    return PegNames.of(names.toArray(new String[0]));
  }

  /** The given names, or else the numbers. */
  public PegNames names() {
    return givenNames.orElse(PegNames.NUMBERS);
  }

  /** Whether a word asks for any peg. A peg that is named "any" wins. */
  public boolean meansAny(String word) {
    return word.equalsIgnoreCase(ANY) && names().find(ANY) == 0;
  }

  /**
   * The peg that a flag or a row names.
   *
   * @throws BadInputException if there is no such peg
   */
  int find(String name, Purpose purpose) {
    return placeOf(requireKnown(name, purpose), purpose);
  }

  /** The name, unless no peg has it. */
  public String requireKnown(String name, Purpose purpose) {
    int place = placeOf(name, purpose);
    if (place < 1 || place > count) {
      String advice = givenNames.isEmpty() ? Advice.of(Alphabets.hint(name, count)) : "";
      throw new BadInputException(
          "expected one of the pegs %s, found %s%s"
              .formatted(names().list(count), Words.quote(name), advice));
    }
    return name;
  }

  /** A name's place in its alphabet, which may be past the last peg, or 0 if it has none. */
  private int placeOf(String name, Purpose purpose) {
    int place = names().find(name);
    if (place == 0 && purpose == Purpose.GUESSING && givenNames.isEmpty()) {
      return Math.max(Alphabets.LETTERS.find(name), Alphabets.LAST_LETTERS.find(name));
    }
    return place;
  }
}
