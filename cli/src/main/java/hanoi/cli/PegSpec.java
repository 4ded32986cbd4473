package hanoi.cli;

import hanoi.core.Position;
import hanoi.core.Rule;
import hanoi.formats.BadInputException;
import hanoi.formats.Format;
import hanoi.formats.Guesser;
import hanoi.formats.Layout;
import hanoi.formats.PegNames;
import hanoi.formats.Words;
import hanoi.formats.text.Alphabets;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * The pegs as a user describes them: how many there are, what they are called, which two a tower
 * goes between, and how.
 *
 * @param prefix what stands before a setting's name in a message: "--" for flags, nothing for a row
 */
public record PegSpec(
    String prefix,
    String count,
    @Nullable String from,
    @Nullable String to,
    @Nullable String list,
    Rule rule,
    Use use) {

  private static final String NAMES = "--peg-names";

  /** What the puzzle is for. */
  public enum Use {
    SOLVING,
    /** The last peg may be "any". */
    CHECKING,
    /** That too, and without names a letter stands for a place. */
    GUESSING
  }

  /** Refuses a restricted rule beside something that knows only the classic one. */
  public void requireNoRule(String other) {
    if (rule != Rule.CLASSIC) {
      throw Flags.refusal(prefix + "rule", "the " + rule + " rule does not go with " + other);
    }
  }

  /** A guesser that knows the names if they were given. */
  public Guesser guesser() {
    return list == null ? new Guesser() : new Guesser().withPegNames(names());
  }

  public int pegs() {
    return Flags.number(prefix + "pegs", count, Position.MIN_PEGS, Position.MAX_PEGS, "pegs");
  }

  public int first() {
    return from == null ? 1 : peg("from", from);
  }

  /** If any peg will do, one of them. */
  public int last() {
    if (endsAnywhere()) {
      return first() == pegs() ? 1 : pegs();
    }
    return to == null ? pegs() : peg("to", to);
  }

  /** A peg that is named "any" wins. */
  boolean endsAnywhere() {
    return use != Use.SOLVING && "any".equalsIgnoreCase(to) && names().find("any") == 0;
  }

  /** Whether no setting asks for more pegs, or names an end. */
  boolean areTheUsual() {
    return from == null && to == null && pegs() == 3;
  }

  /** Refuses settings that describe no tower. */
  void requireTower() {
    if (pegs() > 3) {
      requireNoRule("more than three pegs");
    }
    if (first() == last()) {
      String usual =
          from == null || to == null
              ? " (by default, the tower goes from the first peg to the last)"
              : "";
      throw new BadInputException(
          "%sfrom and %1$sto are both peg %s%s; they must differ"
              .formatted(prefix, names().name(first()), usual));
    }
  }

  public PegNames names() {
    if (list == null) {
      return PegNames.NUMBERS;
    }
    int given = 1 + StringUtils.countMatches(list, ',');
    if (given != pegs()) {
      throw Flags.refusal(NAMES, "expected " + pegs() + " names, one for each peg, found " + given);
    }
    return Flags.blaming(NAMES, () -> PegNames.of(StringUtils.stripAll(list.split(",", -1))));
  }

  public Layout layout(Format format) {
    PegNames names = names();
    return list == null
        ? format.layout()
        : Flags.blaming(NAMES, () -> format.layout().withPegNames(names));
  }

  /** A warning if an answer counts its pegs from 0, and an end was given as a number from 1. */
  public Optional<String> doubtAbout(PegNames guessed) {
    return list == null
            && guessed.equals(Alphabets.FROM_ZERO)
            && (StringUtils.isNumeric(from) || StringUtils.isNumeric(to))
        ? Optional.of(
            "the answer counts pegs from 0, but %sfrom and %1$sto were counted from 1"
                    .formatted(prefix)
                + Hints.words(Alphabets.hint("0", pegs())))
        : Optional.empty();
  }

  private int peg(String setting, String name) {
    int peg = names().find(name);
    if (peg == 0 && use == Use.GUESSING && list == null) {
      peg = Math.max(Alphabets.LETTERS.find(name), Alphabets.LAST_LETTERS.find(name));
    }
    if (peg < 1 || peg > pegs()) {
      throw Flags.refusal(
          prefix + setting,
          "expected one of the pegs "
              + names().list(pegs())
              + ", found "
              + Words.quote(name)
              + (list == null ? Hints.words(Alphabets.hint(name, pegs())) : ""));
    }
    return peg;
  }
}
