package hanoi.formats.guess;

import hanoi.core.Position;
import hanoi.formats.Words;
import hanoi.formats.read.WrittenMove;
import hanoi.formats.text.BadLine;
import hanoi.formats.text.Field;
import hanoi.formats.text.Template;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;

/** What each field of a move holds, and how the answer counts. Further fields are ignored. */
final class WordingColumns {

  private final Wording wording;
  private final int disks;
  private final List<@Nullable Field> roles;
  private final boolean stepsFromZero;
  private final boolean disksFromZero;
  private final boolean disksFromLargest;

  WordingColumns(Wording wording) {
    this.wording = wording;
    this.disks = wording.given().disks();
    Template template = wording.template();
    roles =
        template == null ? inferRoles() : new WordingTemplate(template, wording.reader()).fields();
    stepsFromZero = column(roles.indexOf(Field.STEP)).indexOf(0L) == 0;
    List<Long> named = column(roles.indexOf(Field.DISK));
    disksFromZero = Collections.frequency(named, 0L) > Collections.frequency(named, (long) disks);
    long first = disksFromZero ? 0 : 1;
    // From a tower or on three pegs, the largest disk never moves both twice and more than the
    // smallest.
    Position start = wording.given().puzzle().start();
    disksFromLargest =
        (start.pegs() == Position.MIN_PEGS || start.towerPeg() > 0)
            && Collections.frequency(named, first + disks - 1)
                > Math.max(1, Collections.frequency(named, first));
  }

  private List<@Nullable Field> inferRoles() {
    List<WordingLabel> labels = wording.labels(wording.model());
    List<@Nullable Field> found = new ArrayList<>(Collections.nCopies(labels.size(), null));
    found.set(wording.from(), Field.FROM);
    found.set(wording.to(), Field.TO);
    int lastPeg = Math.max(wording.from(), wording.to());
    assign(found, Field.DISK, field -> labels.get(field) == WordingLabel.DISK);
    assign(found, Field.STEP, field -> labels.get(field) == WordingLabel.STEP);
    assign(
        found,
        Field.STEP,
        field -> labels.get(field) == WordingLabel.NONE && countsUp(column(field)));
    assign(
        found,
        Field.DISK,
        field ->
            labels.get(field) == WordingLabel.NONE
                && Set.copyOf(column(field)).size() > 1
                && !isSpare(field));
    // Of several constant numbers, the disk is the last before the pegs.
    for (int field :
        IntStream.concat(
                IntStream.iterate(lastPeg, i -> i >= 0, i -> i - 1),
                IntStream.range(lastPeg, labels.size()))
            .toArray()) {
      assign(
          found,
          Field.DISK,
          only ->
              only == field
                  && labels.get(only) == WordingLabel.NONE
                  && Set.copyOf(column(only)).size() == 1);
    }
    return found;
  }

  /** Gives a role, unless it is taken, to the first free number that fits. */
  private void assign(List<@Nullable Field> found, Field role, IntPredicate fits) {
    List<String> kinds = wording.model().kinds();
    IntStream.range(0, found.size())
        .filter(field -> !found.contains(role) && found.get(field) == null)
        .filter(field -> kinds.get(field).equals(WordingSentence.NUMBER) && fits.test(field))
        .findFirst()
        .ifPresent(field -> found.set(field, role));
  }

  /** Whether a column only ever repeats a move's peg, or only ever names the third one. */
  private boolean isSpare(int field) {
    return wording.moves().size() >= Wording.ENOUGH
        && (column(field).equals(column(wording.from()))
            || column(field).equals(column(wording.to()))
            || wording.moves().stream()
                .allMatch(
                    move ->
                        IntStream.of(wording.from(), wording.to())
                            .allMatch(
                                peg ->
                                    wording
                                        .alphabet()
                                        .areTwoPegs(
                                            wording.value(move, field),
                                            wording.value(move, peg)))));
  }

  /**
   * Disks go down about as often as up, and steps only by mistake, so three rises in four will do.
   * But a short column that could be disks must be exact.
   */
  private boolean countsUp(List<Long> column) {
    int[] rises =
        IntStream.range(1, column.size())
            .map(i -> (int) Math.max(0, Math.min(2, column.get(i) - column.get(i - 1))))
            .toArray();
    boolean exact = column.get(0) <= 1 && IntStream.of(rises).allMatch(rise -> rise == 1);
    boolean mostly = 4 * IntStream.of(rises).filter(rise -> rise > 0).count() >= 3L * rises.length;
    return rises.length > 0 && (exact || (mostly && Collections.max(column) > disks));
  }

  private List<Long> column(int field) {
    return field < 0
        ? List.of()
        : wording.moves().stream()
            .map(move -> NumberUtils.toLong(wording.value(move, field), -1))
            .toList();
  }

  /** A move of the usual shape. */
  WrittenMove move(WordingSentence move) {
    Map<Field, String> values = new EnumMap<>(Field.class);
    for (int field = 0; field < roles.size(); field++) {
      String value = wording.value(move, field);
      String earlier = roles.get(field) == null ? null : values.put(roles.get(field), value);
      if (earlier != null && !earlier.equals(value)) {
        throw new BadLine(
            move.piece().line(),
            Words.quote(move.written().strip()) + " has two values for " + roles.get(field));
      }
    }
    return move(values);
  }

  /**
   * A move in other words, whose pegs are these fields. With the usual fields, it has their roles.
   */
  WrittenMove move(WordingSentence move, int from, int to) {
    boolean alike =
        move.kinds().equals(wording.model().kinds())
            && Set.of(from, to).equals(Set.of(wording.from(), wording.to()));
    int labelled = wording.labels(move).indexOf(WordingLabel.DISK);
    Map<Field, String> values = new EnumMap<>(Field.class);
    Map.of(
            Field.FROM,
            from,
            Field.TO,
            to,
            Field.DISK,
            labelled < 0 && alike ? roles.indexOf(Field.DISK) : labelled,
            Field.STEP,
            alike ? roles.indexOf(Field.STEP) : -1)
        .forEach(
            (role, field) ->
                values.compute(
                    role, (same, none) -> field < 0 ? null : wording.value(move, field)));
    return move(values);
  }

  private WrittenMove move(Map<Field, String> values) {
    values.computeIfPresent(
        Field.STEP,
        (field, step) -> stepsFromZero ? Long.toString(NumberUtils.toLong(step, -1) + 1) : step);
    values.computeIfPresent(Field.DISK, (field, disk) -> diskNumber(disk));
    return WrittenMove.of(values, wording.alphabet().names());
  }

  private String diskNumber(String written) {
    long number = NumberUtils.toInt(written, -1) + (disksFromZero ? 1L : 0L);
    if (number < 0 || !(disksFromZero || disksFromLargest)) {
      return written;
    }
    return Long.toString(disksFromLargest ? disks + 1 - number : number);
  }

  /** The end of a message, if its numbers are not the answer's own. */
  String renumbering() {
    return stepsFromZero || disksFromZero || disksFromLargest
        ? " (counting from 1, and disks from the smallest)"
        : "";
  }

  /** The move as a template. */
  String template() {
    WordingSentence model = wording.model();
    String text = model.piece().text();
    boolean whole = model.size() == wording.reader().sentence(model.piece()).size();
    int done = whole ? 0 : model.tokens().get(0).start();
    StringBuilder template = new StringBuilder();
    for (int field = 0; field < roles.size(); field++) {
      WordingLexer.Token token = model.tokens().get(model.fields().get(field));
      if (roles.get(field) != null) {
        template.append(literal(text.substring(done, token.start()))).append(roles.get(field));
        done = token.end();
      }
    }
    int end = whole ? text.length() : model.tokens().get(model.size() - 1).end();
    template.append(literal(text.substring(done, end)));
    return StringUtils.abbreviate(StringUtils.normalizeSpace(template.toString()), 200);
  }

  private static String literal(String text) {
    return text.replace("{", "{{").replace("}", "}}");
  }
}
