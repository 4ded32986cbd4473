package hanoi.formats;

import static hanoi.formats.JudgeInput.Shape.ANNOUNCED_COUNTS;
import static hanoi.formats.JudgeInput.Shape.COUNTS;
import static hanoi.formats.JudgeInput.Shape.NONE;
import static hanoi.formats.JudgeInput.Shape.ROUTES;

import hanoi.formats.JudgeInput.Shape;
import hanoi.formats.template.Template;
import hanoi.formats.template.Templates;
import hanoi.formats.text.BadInputException;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The built-in formats, the two judges' first. Each is a syntax, the shape of a judge's input, the
 * line before a case, the line for a move, the line after, and any text between two cases.
 */
public enum Format {
  /**
   * The judge of "Move the Tower of Hanoi": a sentence per move, and nothing between cases.
   *
   * <pre>
   * move disk 1 from peg 1 to peg 2
   * move disk 2 from peg 1 to peg 3
   * move disk 1 from peg 2 to peg 3
   * </pre>
   */
  PEG(Syntax.LINES, ANNOUNCED_COUNTS, null, "move disk {disk} from peg {from} to peg {to}", null),

  /**
   * The judge of "The Hanoi Tower": numbered cases of indented lines, and a blank line after each.
   *
   * <pre>
   * case 1 :
   *    plate 1 : from 2 to 1
   *
   * </pre>
   */
  PLATE(Syntax.LINES, ROUTES, "case {case} :", "   plate {disk} : from {from} to {to}", ""),

  /** The sentences of {@link #PEG}, numbered, with the position drawn after each. */
  BOARD(
      Syntax.BOARD,
      ANNOUNCED_COUNTS,
      "The step(s) for {disks} disk(s) : ",
      PEG.line,
      "=".repeat(56)),

  /** {@link #PLATE} as a web page shows it: no indent, and blank lines only between cases. */
  PLATE_SAMPLE(Syntax.LINES, ROUTES, PLATE.before, PLATE.line.strip(), null, "\n"),

  /** The number of moves, then two pegs per move: CSES 2165 and Baekjoon 11729. */
  CSES(Syntax.LINES, COUNTS, "{moves}", "{from} {to}", null),

  /** A header, then a row per move. */
  CSV(Syntax.CSV, NONE, "disk,from,to", "{disk},{from},{to}", null),

  /** One array, of an array per move. */
  JSON(Syntax.JSON, NONE, "[", "[{disk},{from},{to}],", "]");

  private final Syntax syntax;
  private final Shape input;
  private final @Nullable String before;
  private final String line;
  private final @Nullable String after;
  private final String betweenCases;

  Format(Syntax syntax, Shape input, @Nullable String before, String line, @Nullable String after) {
    this(syntax, input, before, line, after, "");
  }

  Format(
      Syntax syntax,
      Shape input,
      @Nullable String before,
      String line,
      @Nullable String after,
      String betweenCases) {
    this.syntax = syntax;
    this.input = input;
    this.before = before;
    this.line = line;
    this.after = after;
    this.betweenCases = betweenCases;
  }

  /**
   * Gives this format's wording, from which come its printers and its checker.
   *
   * @return the layout, with numbered pegs
   */
  public Layout layout() {
    Templates templates = new Templates(caseLine(before), Template.ofMove(line), caseLine(after));
    return new Layout(this, templates, PegNames.NUMBERS);
  }

  /**
   * Tells whether a judge uses this format.
   *
   * @return true if {@link JudgeInput} can read its cases
   */
  public boolean hasJudge() {
    return input != NONE;
  }

  /**
   * Tells whether the position is drawn after each move. No two steps are then alike, so nothing is
   * printed from blocks; and the text cannot be checked.
   *
   * @return true for a format that draws
   */
  public boolean drawsPositions() {
    return syntax.drawsPositions();
  }

  void requireCheckable() {
    BadInputException.require(
        !drawsPositions(), "the " + this + " format cannot be checked; compare it with diff");
  }

  Syntax syntax() {
    return syntax;
  }

  String betweenCases() {
    return betweenCases;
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
