package hanoi.formats.guess;

/**
 * Leaves out the paragraphs of prose that a blank line sets apart from the moves, above and below
 * them. Prose names pegs freely, and the audit would have to object.
 */
final class RegionProse {

  /** A line that has so many words more than a move, and moves no disk, is prose. */
  private static final int MORE_WORDS = 5;

  private enum Role {
    BLANK,
    HARMLESS,
    PROSE,
    /** Or something that the audit must see. */
    MOVE
  }

  private final Wording wording;
  private final AuditRules rules;

  private RegionProse(Wording wording) {
    this.wording = wording;
    this.rules = new AuditRules(wording);
  }

  static Region trim(Region region, Wording wording) {
    RegionProse prose = new RegionProse(wording);
    return new Region(region.list(), region.lines().stream().map(prose::trim).toList());
  }

  private RegionSpan trim(RegionSpan span) {
    RegionSpan rest = span.from(edge(span, true));
    return rest.upTo(edge(rest, false));
  }

  /** Walks in from one end, and gives the place where the last paragraph of prose is passed. */
  private int edge(RegionSpan span, boolean fromTop) {
    int edge = fromTop ? span.start() : span.end();
    int farEnd = span.start() + span.end() - edge;
    boolean inProse = false;
    for (RegionSpan rest = span; rest.start() < rest.end(); ) {
      RegionSpan line = fromTop ? firstLine(rest) : lastLine(rest);
      Role role = role(line.toString());
      if (role == Role.MOVE) {
        return edge;
      }
      edge = inProse && role == Role.BLANK ? line.start() : edge;
      inProse = role == Role.PROSE || (inProse && role != Role.BLANK);
      rest = fromTop ? rest.from(line.end() + 1) : rest.upTo(line.start() - 1);
    }
    // A fence sets text apart too.
    return inProse ? farEnd : edge;
  }

  private Role role(String text) {
    if (text.isBlank()) {
      return Role.BLANK;
    }
    WordingSentence line = wording.sentence(new Region.Piece(0, text, Region.Kind.LINE));
    if (text.length() >= Region.LONGEST_PIECE || rules.isUsual(line)) {
      return Role.MOVE;
    }
    if (!rules.touchesAMove(line)) {
      return Role.HARMLESS;
    }
    return isProse(line) ? Role.PROSE : rules.isExcused(line) ? Role.HARMLESS : Role.MOVE;
  }

  private boolean isProse(WordingSentence line) {
    return line.words() >= wording.model().words() + MORE_WORDS
        && !(rules.hasLink(line) && wording.labels(line).contains(WordingLabel.DISK));
  }

  private static RegionSpan firstLine(RegionSpan span) {
    int limit = Math.min(span.end(), span.start() + Region.LONGEST_PIECE);
    return span.upTo(span.text().indexOf('\n', span.start(), limit));
  }

  private static RegionSpan lastLine(RegionSpan span) {
    int limit = Math.max(span.start(), span.end() - Region.LONGEST_PIECE);
    int start = span.end();
    while (start > limit && span.text().charAt(start - 1) != '\n') {
      start--;
    }
    return span.from(start);
  }
}
