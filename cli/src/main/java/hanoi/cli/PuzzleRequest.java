package hanoi.cli;

import static hanoi.cli.Values.require;

import hanoi.cli.io.Failure;
import hanoi.cli.io.Streams;
import hanoi.core.Position;
import hanoi.core.Puzzle;
import hanoi.core.Rule;
import hanoi.formats.Format;
import hanoi.formats.Guesser;
import hanoi.formats.Layout;
import hanoi.formats.PegNames;
import hanoi.formats.Positions;
import hanoi.formats.text.Alphabets;
import hanoi.formats.text.BadInputException;
import hanoi.formats.text.Words;
import java.io.IOException;
import java.io.InputStream;
import java.util.function.Function;
import org.apache.commons.lang3.StringUtils;

/** A puzzle as a user asks for it, in flags or in a row, with the wording of its moves. */
final class PuzzleRequest {

  /** What the puzzle is for. */
  enum Use {
    SOLVING,
    /** The last peg may be "any". */
    CHECKING,
    /** That too, and without names a letter stands for a place. */
    GUESSING
  }

  final Arguments args;
  final int pegs;
  final PegNames names;
  final Rule rule;
  final int first;

  /** If any peg will do, one of them. */
  final int last;

  private final boolean endsAnywhere;

  PuzzleRequest(Arguments args, Use use) {
    this.args = args;
    pegs = args.number("pegs", 3, Position.MIN_PEGS, Position.MAX_PEGS, "pegs");
    names = isRenamed() ? Values.naming("--peg-names", this::readNames) : PegNames.NUMBERS;
    rule = args.choice("rule", Rule.CLASSIC);
    first = args.read("from", 1, name -> readPeg(name, use));
    // A peg that is named "any" wins.
    endsAnywhere =
        use != Use.SOLVING && args.text("to").equalsIgnoreCase("any") && names.find("any") == 0;
    int anyOther = first == pegs ? 1 : pegs;
    last = endsAnywhere ? anyOther : args.read("to", pegs, name -> readPeg(name, use));
  }

  boolean isRenamed() {
    return args.has("peg-names");
  }

  private PegNames readNames() {
    String[] given = StringUtils.stripAll(args.text("peg-names").split(",", -1));
    require(
        given.length == pegs, "expected %s names, one for each peg, found %s", pegs, given.length);
    return PegNames.of(given);
  }

  private int readPeg(String name, Use use) {
    int peg = names.find(name);
    if (peg == 0 && use == Use.GUESSING && !isRenamed()) {
      peg = Math.max(Alphabets.LETTERS.find(name), Alphabets.LAST_LETTERS.find(name));
    }
    if (peg < 1 || peg > pegs) {
      String hint = isRenamed() ? "" : Hints.words(Alphabets.hint(name, pegs));
      throw new BadInputException(
          "expected one of the pegs " + names.list(pegs) + ", found " + Words.quote(name) + hint);
    }
    return peg;
  }

  /** Refuses a restricted rule beside something that knows only the classic one. */
  void requireNoRule(String other) {
    String reason = "%s: the %s rule does not go with %s";
    require(rule == Rule.CLASSIC, reason, args.label("rule"), rule, other);
  }

  /** Refuses settings that describe no tower. */
  void requireTower() {
    if (pegs > 3) {
      requireNoRule("more than three pegs");
    }
    String same = "%sfrom and %1$sto are both peg %s%s; they must differ";
    String usual = " (by default, the tower goes from the first peg to the last)";
    boolean bothGiven = args.has("from") && args.has("to");
    require(first != last, same, args.prefix(), names.name(first), bothGiven ? "" : usual);
  }

  /** The puzzle of a command line, where a position may be in a file. */
  Puzzle puzzle(Streams streams) {
    return puzzle(disks("N"), streams);
  }

  /** The puzzle of a command line that names several heights, for one of them. */
  Puzzle puzzle(int disks, Streams streams) {
    return puzzle(disks, text -> readPosition(text, disks, streams));
  }

  /** The puzzle of a row, which may name no file. */
  Puzzle rowsPuzzle() {
    int disks = disks("disks");
    return puzzle(disks, text -> Positions.parse(text, disks, pegs));
  }

  private int disks(String name) {
    return args.number(name, 0, 0, Position.MAX_DISKS, "disks");
  }

  private Puzzle puzzle(int disks, Function<String, Position> reader) {
    try {
      Puzzle puzzle = args.has("start") || args.has("goal") ? between(disks, reader) : tower(disks);
      if (endsAnywhere) {
        requireNoRule(args.label("to") + " any");
      }
      return endsAnywhere ? puzzle.toAnyPeg() : puzzle;
    } catch (IllegalArgumentException refused) {
      // Core has limits of its own.
      throw new BadInputException(Failure.reason(refused));
    }
  }

  private Puzzle tower(int disks) {
    requireTower();
    if (disks > Puzzle.MAX_DISKS_UNDER_RULE) {
      requireNoRule("more than " + Puzzle.MAX_DISKS_UNDER_RULE + " disks");
    }
    return pegs == 3
        ? Puzzle.tower(disks, first, last, rule)
        : Puzzle.tower(disks, pegs, first, last);
  }

  private Puzzle between(int disks, Function<String, Position> position) {
    requireNoRule(args.label("start") + " or " + args.label("goal"));
    requireOneOf("from", "start", "begin");
    requireOneOf("to", "goal", "end");
    return Puzzle.between(
        args.read("start", Position.tower(disks, pegs, first), position),
        args.read("goal", Position.tower(disks, pegs, last), position));
  }

  private void requireOneOf(String peg, String position, String verb) {
    String both = "%s and %s both say where the disks %s; give one of them";
    require(
        !args.has(peg) || !args.has(position), both, args.label(peg), args.label(position), verb);
  }

  private Position readPosition(String text, int disks, Streams streams) {
    if (!text.startsWith("@")) {
      return Positions.parse(text, disks, pegs);
    }
    // Standard input may hold an answer, so a dash is a plain name here.
    String file = text.substring(1);
    try (InputStream in = streams.open(file.equals(Streams.DASH) ? "./-" : file)) {
      return Positions.read(in, disks, pegs);
    } catch (IOException e) {
      throw Failure.reading(file, e);
    }
  }

  /** A format, with these names and the lines that were given in place of its own. */
  Layout layout(Format format) {
    Layout plain = format.layout();
    Layout named = args.read("peg-names", plain, list -> plain.withPegNames(names));
    Layout opened = args.read("before", named, named::withBefore);
    Layout lined = args.read("line", opened, opened::withLine);
    return args.read("after", lined, lined::withAfter);
  }

  /** A guesser that knows whatever was given. */
  Guesser guesser() {
    Guesser named = isRenamed() ? new Guesser().withPegNames(names) : new Guesser();
    Guesser told = args.has("format") ? named.withFormat(args.choice("format", Format.PEG)) : named;
    Guesser opened = args.read("before", told, told::withBefore);
    Guesser lined = args.read("line", opened, opened::withLine);
    return args.read("after", lined, lined::withAfter);
  }
}
