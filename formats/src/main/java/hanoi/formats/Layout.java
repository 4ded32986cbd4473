package hanoi.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import hanoi.core.Solver;
import hanoi.core.Solvers;
import org.apache.commons.lang3.Validate;
import org.jspecify.annotations.Nullable;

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
  private final @Nullable Template before;
  private final Template line;
  private final @Nullable Template after;
  private final PegNames names;

  Layout(
      Format format,
      @Nullable Template before,
      Template line,
      @Nullable Template after,
      PegNames names) {
    this.format = format;
    this.before = before;
    this.line = line;
    this.after = after;
    this.names = names;
    Validate.isTrue(
        longestLine(LineTable.DISKS) <= MAX_LINE_BYTES,
        "a move's line has at most %s bytes",
        MAX_LINE_BYTES);
  }

  /** With this line before each case; it may hold {case}, {disks} and {moves}. */
  public Layout withBefore(String template) {
    requireRewordable();
    return new Layout(format, Template.ofCase(template), line, after, names);
  }

  /** With this line for each move; it may hold {disk}, {from} and {to}. */
  public Layout withLine(String template) {
    requireRewordable();
    return new Layout(format, before, Template.ofMove(template), after, names);
  }

  /** With this line after each case; it may hold {case}, {disks} and {moves}. */
  public Layout withAfter(String template) {
    requireRewordable();
    return new Layout(format, before, line, Template.ofCase(template), names);
  }

  /** With other names for the pegs. */
  public Layout withPegNames(PegNames newNames) {
    Validate.isTrue(format != Format.BOARD, "the board format takes no wording");
    return new Layout(format, before, line, after, newNames);
  }

  /** The fastest printer: it renders each small tower once, and sends those bytes again. */
  public Printer printer(Output output) {
    return format == Format.BOARD
        ? printer(output, Solvers.RECURSIVE)
        : new LinePrinter(this, output, Solvers.RECURSIVE, true);
  }

  /** A printer for which this solver plays every move. */
  public Printer printer(Output output, Solver solver) {
    return format == Format.BOARD
        ? new BoardPrinter(this, output, solver)
        : new LinePrinter(this, output, solver, false);
  }

  /**
   * The reader of answers in this layout.
   *
   * @throws IllegalArgumentException if the moves cannot be read back from it
   */
  public Checker checker() {
    Validate.isTrue(
        format != Format.BOARD, "the board format cannot be checked; compare it with diff");
    return new Checker(this);
  }

  /** Refuses a listing that this layout's printers would refuse, before any of them is at work. */
  public void requireFit(Listing listing) {
    int pegs = listing.puzzle().start().pegs();
    names.requireAtLeast(pegs);
    if (format == Format.BOARD) {
      Validate.isTrue(pegs == 3, "the board format draws three pegs only");
      Validate.isTrue(
          listing.isWhole(), "the board format draws whole solutions, not a window or a shard");
    }
  }

  private void requireRewordable() {
    Validate.isTrue(
        format.hasJudge() && format != Format.BOARD, "the %s format takes no templates", format);
  }

  Format format() {
    return format;
  }

  PegNames names() {
    return names;
  }

  @Nullable Template before() {
    return before;
  }

  Template line() {
    return line;
  }

  @Nullable Template after() {
    return after;
  }

  String opening(long caseNumber, Listing listing) {
    boolean gap = format == Format.PLATE_SAMPLE && caseNumber > 1;
    String text = caseLine(before, caseNumber, listing);
    return gap ? "\n" + text : text;
  }

  String closing(long caseNumber, Listing listing) {
    return caseLine(after, caseNumber, listing);
  }

  byte[] moveLine(int disk, int from, int to) {
    return moveLine(disk, spelling(from), spelling(to));
  }

  /** Whether each move's line ends in a comma, which the last one must drop. */
  boolean separatesWithCommas() {
    return format == Format.JSON;
  }

  /** No line of this disk has more bytes than this, JSON's quotes included. */
  int longestLine(int disk) {
    String name = separatesWithCommas() ? '"' + names.longest() + '"' : names.longest();
    return moveLine(disk, name, name).length;
  }

  int shortestLine() {
    return moveLine(1, names.shortest(), names.shortest()).length;
  }

  private byte[] moveLine(int disk, String from, String to) {
    return line.line(disk, from, to).getBytes(UTF_8);
  }

  private String spelling(int peg) {
    String name = names.name(peg);
    return format == Format.JSON && !name.matches("0|[1-9][0-9]*") ? '"' + name + '"' : name;
  }

  private static String caseLine(@Nullable Template template, long caseNumber, Listing listing) {
    return template == null
        ? ""
        : template.line(caseNumber, listing.puzzle().start().disks(), listing.listedMoves());
  }
}
