package hanoi.cli.args;

import java.util.Optional;

/**
 * How a {@link Flag} is written on the command line.
 *
 * @param name the long form without its dashes, or an operand's name
 * @param letter the short form without its dash
 * @param valueName what the help calls an option's value
 */
record Spelling(Kind kind, String name, Optional<String> letter, String valueName, Times times) {

  /** The ways to write a flag. */
  enum Kind {
    /** A name alone, as in {@code --draw}. */
    TOGGLE,
    /** A name and a value, as in {@code --pegs 4}. */
    OPTION,
    /** A value alone, which is known by its place. */
    OPERAND
  }

  /** How often a flag may be given. */
  enum Times {
    ONCE,
    AT_MOST_ONCE,
    /** Any number of times, each with a value of its own. */
    ANY,
    /** Any number of times, each adding to one list with commas. */
    AS_LIST
  }

  static Spelling toggle(String name) {
    return new Spelling(Kind.TOGGLE, name, Optional.empty(), "", Times.AT_MOST_ONCE);
  }

  static Spelling option(String name, String valueName) {
    return new Spelling(Kind.OPTION, name, Optional.empty(), valueName, Times.AT_MOST_ONCE);
  }

  static Spelling operand(String name) {
    return new Spelling(Kind.OPERAND, name, Optional.empty(), name, Times.ONCE);
  }

  Spelling withLetter(char newLetter) {
    return new Spelling(kind, name, Optional.of(String.valueOf(newLetter)), valueName, times);
  }

  Spelling withTimes(Times newTimes) {
    return new Spelling(kind, name, letter, valueName, newTimes);
  }

  boolean isOperand() {
    return kind == Kind.OPERAND;
  }

  boolean mayRepeat() {
    return times == Times.ANY || times == Times.AS_LIST;
  }

  /** The form that the help shows, such as {@code -o, --output FILE} or {@code [ANSWER...]}. */
  @Override
  public String toString() {
    String value =
        switch (times) {
          case ONCE, AT_MOST_ONCE -> valueName;
          case ANY -> valueName + "...";
          case AS_LIST -> valueName + ",...";
        };
    String shortForm = letter.map(given -> "-" + given + ", ").orElse("");
    return switch (kind) {
      case TOGGLE -> shortForm + "--" + name;
      case OPTION -> shortForm + "--" + name + " " + value;
      case OPERAND -> times == Times.ONCE ? value : "[" + value + "]";
    };
  }
}
