package hanoi.formats.guess;

import hanoi.core.Position;
import hanoi.formats.read.WrittenMove;
import hanoi.formats.text.Field;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;

/** What each field of a move holds. Those beyond a step, a disk and two pegs are ignored. */
final class WordingColumns {

  private final Wording wording;
  private final WordingSentence model;
  private final int disks;

  /** The model's labels, and those that its columns suggest. */
  private final List<WordingLabel> roles;

  private final int firstStep;
  private final int firstDisk;
  private final boolean largestFirst;

  WordingColumns(Wording wording) {
    Position start = wording.given().puzzle().start();
    this.wording = wording;
    this.model = wording.model();
    this.disks = start.disks();
    this.roles = new ArrayList<>(model.labels());
    assign(WordingLabel.STEP, this::countsUp);
    assign(WordingLabel.DISK, field -> wording.varies(field) && !isSpare(field));
    assign(WordingLabel.DISK, field -> !wording.varies(field));
    this.firstStep = numbersIn(roles.indexOf(WordingLabel.STEP)).indexOf(0L) == 0 ? 0 : 1;
    this.firstDisk = movesOf(0) > movesOf(disks) ? 0 : 1;
    // From a tower or on three pegs, the largest disk never moves twice and more than the smallest.
    this.largestFirst =
        (start.pegs() == Position.MIN_PEGS || start.towerPeg() > 0)
            && movesOf(firstDisk + disks - 1) > Math.max(1, movesOf(firstDisk));
  }

  /** Of the free numbers that fit, the last before the pegs gets the role, or else the first. */
  private void assign(WordingLabel role, Predicate<Integer> fits) {
    model
        .fields()
        .filter(field -> roles.get(field) == WordingLabel.NONE && !roles.contains(role))
        .filter(field -> model.kinds().charAt(field) == 'N' && fits.test(field))
        .min(Comparator.comparing(field -> field < wording.last() ? -field : field))
        .ifPresent(field -> roles.set(field, role));
  }

  /** Whether a column only ever names the third peg. */
  private boolean isSpare(int field) {
    int moves = wording.moves().size();
    return moves >= Wording.ENOUGH
        && model.ends().stream().allMatch(end -> wording.count(field, end) == moves);
  }

  /**
   * Disks go down about as often as up, and steps only by mistake, so three rises in four will do.
   * But a short column that could be disks must be exact.
   */
  private boolean countsUp(int field) {
    List<Long> column = numbersIn(field);
    List<Long> rises =
        IntStream.range(1, column.size()).mapToObj(i -> column.get(i) - column.get(i - 1)).toList();
    boolean exact = column.get(0) <= 1 && rises.stream().allMatch(rise -> rise == 1);
    boolean mostly = 4 * rises.stream().filter(rise -> rise > 0).count() >= 3L * rises.size();
    return !rises.isEmpty() && (exact || (mostly && Collections.max(column) > disks));
  }

  private List<Long> numbersIn(int field) {
    List<String> column = field < 0 ? List.of() : wording.column(field);
    return column.stream().map(value -> NumberUtils.toLong(value, -1)).toList();
  }

  private int movesOf(long disk) {
    return Collections.frequency(numbersIn(roles.indexOf(WordingLabel.DISK)), disk);
  }

  /** A move's labels. One that has the usual fields also gets the usual step and disk. */
  List<WordingLabel> roles(WordingSentence move) {
    List<WordingLabel> own = move.labels();
    List<WordingLabel> implied = wording.hasUsualFields(move) ? roles : own;
    return move.fields()
        .map(at -> (own.get(at) == WordingLabel.NONE ? implied : own).get(at))
        .toList();
  }

  /** Takes the roles of a move's fields, and their values by place. */
  WrittenMove read(List<WordingLabel> labels, IntFunction<String> values) {
    Map<Field, String> fields = new EnumMap<>(Field.class);
    for (int place = 0; place < labels.size(); place++) {
      Field role = labels.get(place).field;
      if (role != null) {
        fields.merge(role, renumber(role, values.apply(place)), this::both);
      }
    }
    return WrittenMove.of(fields, model.alphabet().names());
  }

  private String renumber(Field role, String value) {
    long number = role.isPeg() || renumbering().isEmpty() ? -1 : NumberUtils.toLong(value, -1);
    long fromOne = number + 1 - (role == Field.STEP ? firstStep : firstDisk);
    boolean reversed = role == Field.DISK && largestFirst;
    return number < 0 ? value : Long.toString(reversed ? disks + 1 - fromOne : fromOne);
  }

  /** The end of a message, if its numbers are not the answer's own. */
  String renumbering() {
    boolean asWritten = firstStep == 1 && firstDisk == 1 && !largestFirst;
    return asWritten ? "" : " (counting from 1, and disks from the smallest)";
  }

  /** A template that has a field twice means it, and the referee objects to two values. */
  private String both(String first, String second) {
    return wording.templated() && !first.equals(second) ? first + " and " + second : first;
  }

  /** The model as a template. */
  String template() {
    StringBuilder template = new StringBuilder();
    for (int field = 0; field <= model.size(); field++) {
      template.append(model.gaps().get(field).replace("{", "{{").replace("}", "}}"));
      if (field < model.size()) {
        template.append(Objects.toString(roles.get(field).field, model.values().get(field)));
      }
    }
    return StringUtils.abbreviate(StringUtils.normalizeSpace(template.toString()), 200);
  }
}
