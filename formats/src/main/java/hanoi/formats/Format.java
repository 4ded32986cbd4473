package hanoi.formats;

import static hanoi.formats.JudgeInput.Shape.ANNOUNCED_COUNTS;
import static hanoi.formats.JudgeInput.Shape.COUNTS;
import static hanoi.formats.JudgeInput.Shape.NONE;
import static hanoi.formats.JudgeInput.Shape.ROUTES;

import hanoi.formats.JudgeInput.Shape;
import hanoi.formats.text.Template;
import hanoi.formats.text.Templates;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The built-in formats: a judge's input, a dialect, the line before a case, a move, and the line
 * after.
 */
public enum Format {
  /** One sentence per move, and nothing between cases. */
  PEG(ANNOUNCED_COUNTS, Dialect.PLAIN, null, "move disk {disk} from peg {from} to peg {to}", null),
  /** The same sentences, numbered, with the position drawn after each. */
  BOARD(
      ANNOUNCED_COUNTS,
      Dialect.BOARD,
      "The step(s) for {disks} disk(s) : ",
      PEG.line,
      "=".repeat(56)),
  /** Numbered cases of indented lines, with a blank line after each: what its judge accepts. */
  PLATE(ROUTES, Dialect.PLAIN, "case {case} :", "   plate {disk} : from {from} to {to}", ""),
  /** {@link #PLATE} as a web page shows it: no indent, and blank lines only between cases. */
  PLATE_SAMPLE(ROUTES, Dialect.SPACED, PLATE.before, PLATE.line.strip(), null),
  /** The number of moves, then two pegs per move: CSES 2165 and Baekjoon 11729. */
  CSES(COUNTS, Dialect.PLAIN, "{moves}", "{from} {to}", null),
  /** A header, then a row per move. */
  CSV(NONE, Dialect.CSV, "disk,from,to", "{disk},{from},{to}", null),
  /** One array, of an array per move. */
  JSON(NONE, Dialect.JSON, "[", "[{disk},{from},{to}],", "]");

  private final Shape input;
  private final Dialect dialect;
  private final @Nullable String before;
  private final String line;
  private final @Nullable String after;

  Format(
      Shape input, Dialect dialect, @Nullable String before, String line, @Nullable String after) {
    this.input = input;
    this.dialect = dialect;
    this.before = before;
    this.line = line;
    this.after = after;
  }

  /** This format's wording, with numbered pegs. */
  public Layout layout() {
    return new Layout(
        this,
        new Templates(caseLine(before), Template.ofMove(line), caseLine(after)),
        PegNames.NUMBERS);
  }

  /** Whether a judge uses this format, so that {@link JudgeInput} can read its cases. */
  public boolean hasJudge() {
    return input != NONE;
  }

  Dialect dialect() {
    return dialect;
  }

  Shape input() {
    return input;
  }

  private static @Nullable Template caseLine(@Nullable String text) {
    return text == null ? null : Template.ofCase(text);
  }

  /** The name as the command line spells it. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
