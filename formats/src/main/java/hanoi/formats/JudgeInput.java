package hanoi.formats;

import hanoi.core.Position;
import hanoi.core.Puzzle;
import hanoi.core.Rule;
import hanoi.formats.scan.BadLine;
import hanoi.formats.scan.TextInput;
import hanoi.formats.scan.Tokens;
import hanoi.formats.scan.Tokens.Token;
import hanoi.formats.text.BadInputException;
import hanoi.formats.words.Plural;
import hanoi.formats.words.Words;
import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.function.Consumer;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Reads a judge's cases one at a time, in constant memory, and never waits for input beyond the
 * current one.
 */
public final class JudgeInput {
  /** The most disks in a case. */
  public static final int MAX_DISKS = 64;

  private static final int MAX_TITLES = 100;
  private static final String DISKS = "a disk count from 0 to " + MAX_DISKS;

  /** The shapes that judges give their input. */
  enum Shape {
    /** The number of cases, then that many disk counts. */
    ANNOUNCED_COUNTS,
    /** Disk counts, until the input ends. */
    COUNTS,
    /** Lines of {@code n from via to}, until the input ends. */
    ROUTES,
    /** The format belongs to no judge. */
    NONE
  }

  private final Shape shape;
  private final PegNames names;
  private final Consumer<String> notes;
  private final TextInput text;
  private final Tokens tokens;

  /** A long input asks the same few puzzles again and again. */
  private final Puzzle[][][] towers =
      new Puzzle[MAX_DISKS + 1][Position.MAX_PEGS + 1][Position.MAX_PEGS + 1];

  private Rule rule = Rule.CLASSIC;
  private int pegs = 3;
  private int firstPeg = 1;
  private int lastPeg = 3;
  private boolean interactive;
  private boolean started;

  /** The number of cases, if the input begins with it. */
  private OptionalLong announced = OptionalLong.empty();

  private long cases;
  private long lastLine = 1;

  /**
   * A reader of one judge's input. Nothing is read before the first case is asked for.
   *
   * @param format the format that the judge expects, which tells the shape of its input
   * @param names what the input calls the pegs, if it names any
   * @param in the input, in UTF-8 or in UTF-16 with a byte-order mark; it is not closed
   * @param notes is told of each title that is skipped
   * @throws BadInputException if no judge uses the format
   */
  public JudgeInput(Format format, PegNames names, InputStream in, Consumer<String> notes) {
    BadInputException.require(format.hasJudge(), "no judge has " + format + " input");

    this.shape = format.input();
    this.names = names;
    this.notes = notes;
    this.text = new TextInput(in);
    this.tokens = new Tokens(text, false);
  }

  /**
   * Says whether a person is typing. If so, the input ends with its last announced case, and not
   * with the stream.
   *
   * @param typed whether one is
   * @return this reader
   */
  public JudgeInput interactive(boolean typed) {
    interactive = typed;
    return this;
  }

  /**
   * Has every tower go between the same two pegs. Call it before the first case.
   *
   * @param pegs the number of pegs
   * @param from the peg on which each tower stands, counted from 1
   * @param to another peg, on which it must end
   * @return this reader
   * @throws BadInputException if the pegs make no puzzle, or this judge's input names its own
   */
  public JudgeInput towers(int pegs, int from, int to) {
    BadInputException.require(shape != Shape.ROUTES, "this judge's input names its own three pegs");
    // Core knows which pegs make a puzzle. Asking now refuses bad ones before any input is read.
    BadInputException.fromCore(() -> Puzzle.tower(0, pegs, from, to));
    this.pegs = pegs;
    firstPeg = from;
    lastPeg = to;
    return under(rule);
  }

  /**
   * Puts every case under a rule. Call it before the first case.
   *
   * @param newRule the rule
   * @return this reader
   * @throws BadInputException if the rule is restricted, and there are more than three pegs
   */
  public JudgeInput under(Rule newRule) {
    BadInputException.require(newRule == Rule.CLASSIC || pegs == 3, "a rule needs three pegs");
    rule = newRule;
    return this;
  }

  /**
   * Reads the next case.
   *
   * @return its puzzle, or null after the last
   * @throws IOException if the stream cannot be read
   * @throws BadInputException if the text is not this judge's input, or has no case
   */
  public @Nullable Puzzle next() throws IOException {
    try {
      Puzzle puzzle = readCase();
      if (cases == 0) {
        // A failed producer leaves empty input, and empty output would pass for its answer.
        throw new BadLine(lastLine, "expected a case, but the input has none");
      }
      return puzzle;
    } catch (BadLine e) {
      throw e.refusal();
    }
  }

  private @Nullable Puzzle readCase() throws IOException {
    if (!started) {
      started = true;
      skipTitles();
      if (shape == Shape.ANNOUNCED_COUNTS) {
        announced = OptionalLong.of(readAnnouncement());
      }
    }
    if (announced.isPresent() && cases == announced.getAsLong()) {
      Token surplus = interactive ? null : unambiguous(tokens.next());
      if (surplus != null) {
        throw surplus.isNot(
            "the end of the input after the " + Plural.of(cases, "case") + " announced");
      }
      return null;
    }
    Token first = unambiguous(tokens.next());
    if (first == null) {
      announced.ifPresent(this::requireAll);
      return null;
    }
    cases++;
    int disks = (int) first.number(MAX_DISKS, DISKS);
    return shape == Shape.ROUTES ? readRoute(disks, first.line()) : tower(disks, firstPeg, lastPeg);
  }

  /**
   * Reads the remaining cases, only to find a fault in them.
   *
   * @throws IOException if the stream cannot be read
   * @throws BadInputException if the text is not this judge's input
   */
  public void skipRest() throws IOException {
    Puzzle skipped;
    do {
      skipped = next();
    } while (skipped != null);
  }

  private void skipTitles() throws IOException {
    Token title = null;
    for (int titles = 0; ; titles++) {
      Token word = tokens.peek();
      if (word == null && title != null) {
        String reason = "expected a case after the title %s, but the input ends";
        throw new BadLine(title.line(), reason.formatted(Words.quote(title.text())));
      }
      if (word == null || hasDigit(word.text())) {
        return;
      }
      tokens.next();
      String rest = Objects.toString(text.readLine(), "");
      title = new Token((word.text() + " " + rest.strip()).strip(), word.line(), "");
      if (hasDigit(rest) || titles == MAX_TITLES) {
        throw title.isNot("a number");
      }
      notes.accept("line " + title.line() + ": skipped the title " + Words.quote(title.text()));
    }
  }

  private long readAnnouncement() throws IOException {
    Token token = unambiguous(tokens.next());
    if (token == null) {
      throw new BadLine(1, "expected the number of cases, but the input is empty");
    }
    return token.number(Long.MAX_VALUE, "the number of cases");
  }

  private void requireAll(long expected) {
    if (cases < expected) {
      String hint = cases == 0 ? "; for one tower, use `hanoi solve " + expected + "`" : "";
      String reason = "expected %s as announced, but the input ends after %s%s";
      throw new BadLine(lastLine, reason.formatted(Plural.of(expected, "case"), cases, hint));
    }
  }

  private Puzzle readRoute(int disks, long line) throws IOException {
    int from = readPeg(line, 0, 0);
    int via = readPeg(line, from, 0);
    return tower(disks, from, readPeg(line, from, via));
  }

  private Puzzle tower(int disks, int from, int to) {
    if (towers[disks][from][to] == null) {
      towers[disks][from][to] =
          rule == Rule.CLASSIC
              ? Puzzle.tower(disks, pegs, from, to)
              : Puzzle.tower(disks, from, to, rule);
    }
    return towers[disks][from][to];
  }

  private int readPeg(long line, int taken, int alsoTaken) throws IOException {
    Token token = unambiguous(tokens.nextOnLine());
    if (token == null) {
      throw new BadLine(
          line,
          "the case is cut short: expected a disk count and three pegs (n from via to) on one line");
    }
    int peg = names.find(token.text());
    if (peg < 1 || peg > 3) {
      throw token.isNot("one of the pegs " + names.list(3));
    }
    if (peg == taken || peg == alsoTaken) {
      throw new BadLine(
          line, "expected three different pegs, but " + Words.quote(token.text()) + " is repeated");
    }
    return peg;
  }

  private @Nullable Token unambiguous(@Nullable Token token) throws IOException {
    if (token == null) {
      return null;
    }
    lastLine = token.line();
    Token after = token.groupMark().isEmpty() ? null : tokens.peek();
    if (after != null
        && after.text().length() == 3
        && StringUtils.isNumeric(after.text())
        && hasDigit(token.text())) {
      throw new BadLine(
          token.line(),
          Words.quote(token.text() + token.groupMark() + after.text())
              + " could be one number or two; join them, or part them with a plain space");
    }
    return token;
  }

  private static boolean hasDigit(String word) {
    return !StringUtils.getDigits(word).isEmpty();
  }
}
