package hanoi.formats.guess;

import java.util.Iterator;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A part of a reply that may be the answer. A list's span begins after its opening bracket.
 *
 * @param closed false for a list or a fence that breaks off
 */
record Block(Span span, Kind kind, boolean closed) {
  enum Kind {
    /** Plain lines. */
    LINES,
    /** The plain lines under a heading such as "Final answer". */
    ANNOUNCED,
    /** The lines between two code fences. */
    FENCE,
    /** The items between square brackets. */
    LIST
  }

  static Block lines(Span span) {
    return new Block(span, Kind.LINES, true);
  }

  /** A list's items, or else the lines that are not blank. */
  Stream<Entry> entries() {
    if (kind == Kind.LIST) {
      return ListSyntax.items(span).map(Entry::item);
    }
    return span.lines().mapMulti(new Table()::read);
  }

  /** Whether a block in this wording is the answer, and not a program, a quotation or a summary. */
  boolean isAnswer(Optional<Wording> usual, SentenceParser parser) {
    int moves = usual.map(Wording::count).orElse(0);
    long size = entries().limit(Sample.SIZE).count();
    boolean emptyList = span.head().equals("]");
    boolean mostlyMoves = 2L * moves >= size;
    return switch (kind) {
      case LINES -> true;
      case ANNOUNCED ->
          moves > 1
              || usual.filter(Block::isPlainlyAMove).isPresent()
              || hasMovesOnOtherPegs(parser);
      case FENCE -> size > 0 && (mostlyMoves || !closed);
      case LIST -> moves > 0 || !closed || size >= Wording.ENOUGH || emptyList;
    };
  }

  /** Whether a line is a move, if on no known pegs. An earlier draft must not pass in its place. */
  private boolean hasMovesOnOtherPegs(SentenceParser parser) {
    PegNaming any = parser.namings().get(0);
    return entries()
        .limit(Sample.SIZE)
        .anyMatch(line -> parser.parse(line, any).has(Trait.ARROW_BETWEEN_WORDS));
  }

  private static boolean isPlainlyAMove(Wording lone) {
    return lone.model().has(Trait.LINK) || lone.model().has(Trait.TERSE);
  }

  /**
   * The line on which the moves begin. Plain lines begin with the paragraph of their first usual
   * move: what stands above is a plan or a draft. A blank line between two moves begins no
   * paragraph.
   */
  long firstLine(Sentence usual) {
    long first = span.line();
    if (kind == Kind.FENCE || kind == Kind.LIST) {
      return first;
    }
    Entry previous = usual.entry();
    Iterator<Entry> upToTheMove =
        entries().takeWhile(each -> each.line() <= usual.line()).iterator();
    while (upToTheMove.hasNext()) {
      Entry entry = upToTheMove.next();
      boolean afterBlankLine = entry.line() > previous.line() + 1;
      if (afterBlankLine && !(isMove(previous, usual) && isMove(entry, usual))) {
        first = entry.line();
      }
      previous = entry;
    }
    return first;
  }

  private static boolean isMove(Entry line, Sentence usual) {
    Sentence text = usual.alike(line);
    if (text.isWordedLike(usual)) {
      return true;
    }
    if (Decision.isNoMove(text)) {
      return text.has(Trait.NUMBERED_DISKS) && text.has(Trait.ORDER);
    }
    return text.asLoneMove().isPresent()
        || Decision.ordersOneDisk(text, usual)
        || Decision.isMoveOnUnknownPeg(text, usual);
  }
}
