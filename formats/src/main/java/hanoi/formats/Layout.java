package hanoi.formats;

import static hanoi.formats.text.BadInputException.require;

import hanoi.core.Solver;
import hanoi.formats.read.Grammar;
import hanoi.formats.template.Template;
import hanoi.formats.template.Templates;
import hanoi.formats.text.BadInputException;
import hanoi.formats.text.Output;
import hanoi.formats.write.LineTable;
import hanoi.formats.write.MoveSource;
import java.util.ArrayList;
import java.util.List;

/**
 * The text before a case, the line for a move and the text after: all that the printer and the
 * reader of a format need. Layouts are immutable; start from {@link Format#layout()}.
 *
 * <p>In a template a doubled brace is one brace, and all else but the fields is literal.
 */
public final class Layout {
  /** Bounds the line table, whatever the template and the names. */
  private static final int MAX_LINE_BYTES = 1024;

  private final Format format;
  private final Templates templates;
  private final PegNames names;

  Layout(Format format, Templates templates, PegNames names) {
    this.format = format;
    this.templates = templates;
    this.names = names;
    require(
        lineTable().longest(JudgeInput.MAX_DISKS) <= MAX_LINE_BYTES,
        "a move's line has at most " + MAX_LINE_BYTES + " bytes");
  }

  /**
   * Sets the line before each case.
   *
   * @param template may hold {case}, {disks} and {moves}; an empty one is a blank line
   * @return a copy of this layout with that line
   * @throws BadInputException if the template has an unknown field or is too long, or the format
   *     takes no templates
   */
  public Layout withBefore(String template) {
    return with(new Templates(Template.ofCase(template), templates.line(), templates.after()));
  }

  /**
   * Sets the line for each move.
   *
   * @param template may hold {disk}, {from}, {to} and {step}
   * @return a copy of this layout with that line
   * @throws BadInputException if the template has an unknown field or is too long, or the format
   *     takes no templates
   */
  public Layout withLine(String template) {
    return with(new Templates(templates.before(), Template.ofMove(template), templates.after()));
  }

  /**
   * Sets the line after each case.
   *
   * @param template may hold {case}, {disks} and {moves}; an empty one is a blank line
   * @return a copy of this layout with that line
   * @throws BadInputException if the template has an unknown field or is too long, or the format
   *     takes no templates
   */
  public Layout withAfter(String template) {
    return with(new Templates(templates.before(), templates.line(), Template.ofCase(template)));
  }

  private Layout with(Templates newTemplates) {
    require(format.syntax().takesTemplates(), "the " + format + " format takes no templates");
    return new Layout(format, newTemplates, names);
  }

  /**
   * Renames the pegs.
   *
   * @param newNames their names
   * @return a copy of this layout with those names
   * @throws BadInputException if the format draws positions, or a move's line would be too long
   */
  public Layout withPegNames(PegNames newNames) {
    require(!format.drawsPositions(), "the " + format + " format takes no wording");
    return new Layout(format, templates, newNames);
  }

  /**
   * Makes the fastest printer, the <em>block path</em>. It renders each small tower once, and sends
   * those bytes again.
   *
   * @param output takes the bytes
   * @return a printer that has printed nothing yet
   */
  public Printer printer(Output output) {
    return new Printer(this, output, new MoveSource.BlockPath());
  }

  /**
   * Makes a printer for which a solver plays every move. A right solver gives the bytes of {@link
   * #printer(Output)}.
   *
   * @param output takes the bytes
   * @param solver plays the moves, which are printed unchecked
   * @return a printer that has printed nothing yet
   */
  public Printer printer(Output output, Solver solver) {
    return new Printer(this, output, new MoveSource.Played(solver));
  }

  /**
   * Makes the reader of answers in this layout.
   *
   * @return a checker, which any number of answers may share
   * @throws BadInputException if the moves cannot be read back from this layout
   */
  public Checker checker() {
    format.requireCheckable();
    return new Checker(format, Grammar.of(templates, names.names()), names);
  }

  /**
   * Refuses a listing that this layout's printers would refuse, before any output is opened.
   *
   * @param listing what is to be printed
   * @return that listing
   * @throws BadInputException if the puzzle has more pegs than there are names, or the format draws
   *     positions and the listing is no whole solution on three pegs
   */
  public Listing requireFit(Listing listing) {
    names.requireAtLeast(listing.puzzle.start().pegs());
    if (format.drawsPositions()) {
      String draws = "the " + format + " format draws ";
      require(listing.puzzle.start().pegs() == 3, draws + "three pegs only");
      require(listing.isWhole(), draws + "whole solutions, not a window or a shard");
    }
    return listing;
  }

  Format format() {
    return format;
  }

  Templates templates() {
    return templates;
  }

  LineTable lineTable() {
    List<String> spellings = new ArrayList<>();
    for (String name : names.names()) {
      spellings.add(format.syntax().spell(name));
    }
    return new LineTable(templates.line(), spellings);
  }
}
