package hanoi.formats.guess;

import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Leaves out the paragraphs of prose that a blank line sets apart from the moves, above and below
 * them. Prose names pegs freely, and the audit would have to object.
 */
final class RegionProse {

  /** A line that has so many words more than a move is prose, unless it moves a single disk. */
  private static final int MORE_WORDS = 5;

  private static final Pattern MANY = Pattern.compile(" (?:dis[kc]s|rings|tower|stack) ");

  private final Wording wording;
  private final AuditRules rules;
  private final AuditTask task;

  private RegionProse(Wording wording) {
    this.wording = wording;
    this.rules = new AuditRules(wording);
    this.task = new AuditTask(wording, rules);
  }

  static Region trim(Region region, Wording wording) {
    Stream<RegionSpan> trimmed = region.spans().stream().map(new RegionProse(wording)::trim);
    return region.listed() ? region : new Region(trimmed.toList(), false);
  }

  private RegionSpan trim(RegionSpan span) {
    RegionSpan rest = span.from(edge(span.lines(), span.start(), span.end()));
    return rest.upTo(edge(rest.linesBackward(), rest.end(), rest.start()));
  }

  /** Walks in from one end up to a move, and gives the place where it passed the last prose. */
  private int edge(Stream<RegionSpan> lines, int nearEnd, int farEnd) {
    int edge = nearEnd;
    boolean inProse = false;
    for (RegionSpan line : (Iterable<RegionSpan>) lines::iterator) {
      if (line.end() - line.start() > RegionSpan.LONGEST_HEAD) {
        return edge;
      }
      String written = line.chars().toString();
      WordingSentence text = wording.sentence(wording.drawings().strip(written));
      boolean touches = rules.touchesAMove(text);
      if (touches && !isProse(text) && !task.isRestatedBy(text, 0)) {
        return edge;
      }
      inProse |= touches && isProse(text);
      if (inProse && written.isBlank()) {
        edge = line.start();
        inProse = false;
      }
    }
    // A fence sets text apart too.
    return inProse ? farEnd : edge;
  }

  private boolean isProse(WordingSentence line) {
    boolean moves = line.ends().size() > 1 || rules.hasLink(line);
    boolean one = line.labels().contains(WordingLabel.DISK) || !MANY.matcher(line.form()).find();
    return line.words().size() >= wording.model().words().size() + MORE_WORDS && !(moves && one);
  }
}
