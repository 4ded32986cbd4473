package hanoi.formats;

import hanoi.core.Solver;
import hanoi.core.Solvers;
import hanoi.formats.read.Grammar;
import hanoi.formats.text.BadInputException;
import hanoi.formats.text.Output;
import hanoi.formats.text.Template;
import hanoi.formats.text.Templates;
import hanoi.formats.write.LineTable;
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
  private final Templates wording;
  private final PegNames names;

  Layout(Format format, Templates wording, PegNames names) {
    this.format = format;
    this.wording = wording;
    this.names = names;
    BadInputException.require(
        lineTable().longest(LineTable.DISKS) <= MAX_LINE_BYTES,
        "a move's line has at most " + MAX_LINE_BYTES + " bytes");
  }

  /** With this line before each case; it may hold {case}, {disks} and {moves}. */
  public Layout withBefore(String template) {
    return with(new Templates(Template.ofCase(template), wording.line(), wording.after()));
  }

  /** With this line for each move; it may hold {disk}, {from}, {to} and {step}. */
  public Layout withLine(String template) {
    return with(new Templates(wording.before(), Template.ofMove(template), wording.after()));
  }

  /** With this line after each case; it may hold {case}, {disks} and {moves}. */
  public Layout withAfter(String template) {
    return with(new Templates(wording.before(), wording.line(), Template.ofCase(template)));
  }

  private Layout with(Templates newWording) {
    BadInputException.require(
        dialect().takesTemplates(), "the " + format + " format takes no templates");
    return new Layout(format, newWording, names);
  }

  /** With other names for the pegs. */
  public Layout withPegNames(PegNames newNames) {
    dialect().requireRenamable();
    return new Layout(format, wording, newNames);
  }

  /** The fastest printer: it renders each small tower once, and sends those bytes again. */
  public Printer printer(Output output) {
    return dialect().printer(this, output, Solvers.RECURSIVE, true);
  }

  /** A printer for which this solver plays every move. */
  public Printer printer(Output output, Solver solver) {
    return dialect().printer(this, output, solver, false);
  }

  /**
   * The reader of answers in this layout.
   *
   * @throws BadInputException if the moves cannot be read back from it
   */
  public Checker checker() {
    dialect().requireCheckable();
    Grammar grammar = Grammar.of(wording, names.all());
    return new Checker(
        names,
        text -> dialect().reader(text, grammar, names, line -> Lookalike.hint(line, format)));
  }

  /** Refuses a listing that this layout's printers would refuse, before any of them is at work. */
  public void requireFit(Listing listing) {
    names.requireAtLeast(listing.puzzle().start().pegs());
    dialect().requireFit(listing);
  }

  Dialect dialect() {
    return format.dialect();
  }

  Templates wording() {
    return wording;
  }

  LineTable lineTable() {
    List<String> spellings = new ArrayList<>();
    for (String name : names.all()) {
      spellings.add(dialect().spell(name));
    }
    return new LineTable(wording.line(), spellings);
  }
}
