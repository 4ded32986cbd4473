package hanoi.formats.guess;

import hanoi.core.Move;
import hanoi.formats.template.Field;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;

/**
 * Sentences of one form, read as moves.
 *
 * @param roles what each of their fields holds
 * @param from the index of the field that is the source
 * @param to the index of the field that is the target
 */
record Wording(List<Sentence> moves, List<Role> roles, int from, int to) {
  /** The fewest moves that show a pattern. */
  static final int ENOUGH = 3;

  /** The disk of a {@link #move} whose sentence names none. */
  static final int NO_DISK = 0;

  /** Puts the likelier of two wordings last. */
  static final Comparator<Wording> LIKELIHOOD =
      Comparator.comparingInt(Wording::weight)
          .thenComparing(each -> each.model().has(Trait.LINK))
          .thenComparing(each -> -each.model().tokens().size())
          .thenComparing(each -> !each.model().naming().numeric())
          // A step or a disk tends to come before the pegs.
          .thenComparing(each -> each.from + each.to);

  /** The first of the sentences, which stands for them all. */
  Sentence model() {
    return moves.get(0);
  }

  /** How many of the sentences name two different pegs. */
  int count() {
    return (int) moves.stream().filter(this::namesTwoPegs).count();
  }

  private boolean namesTwoPegs(Sentence text) {
    int source = text.peg(from);
    int target = text.peg(to);
    return source != PegNaming.NO_PEG && target != PegNaming.NO_PEG && source != target;
  }

  /** The evidence for it. Letters count more than numbers, and one repeated pair counts once. */
  int weight() {
    if (distinctValues(moves, from) == 1 && distinctValues(moves, to) == 1) {
      return 1;
    }
    int count = count();
    return count < ENOUGH || model().naming().numeric() ? count : ENOUGH * count;
  }

  /**
   * Whether a bare number is taken for the disk although it does not change as disks do: it is
   * always the same, or always new. It may mean something else, so its failure proves nothing.
   */
  boolean diskIsInDoubt() {
    int field = roles.indexOf(Role.DISK);
    if (field < 0 || model().givenRoles().orElseGet(model()::labels).get(field) == Role.DISK) {
      return false;
    }
    return moves.size() > 1 && (distinctValues(moves, field) == 1 || seldomRepeats(moves, field));
  }

  /** Whether more than three quarters of a field's values differ, in sentences of one form. */
  static boolean seldomRepeats(List<Sentence> sentences, int field) {
    return sentences.size() > 1 && 4 * distinctValues(sentences, field) > 3L * sentences.size();
  }

  private static long distinctValues(List<Sentence> sentences, int field) {
    return sentences.stream().map(text -> text.values().get(field)).distinct().count();
  }

  /** The move that a sentence in these words names. */
  Move move(Sentence text) {
    return new Move(number(text, Role.DISK).orElse(NO_DISK), text.peg(from), text.peg(to));
  }

  /** The number that has a role in a sentence in these words, if there is one. */
  OptionalInt number(Sentence text, Role role) {
    int field = roles.indexOf(role);
    return field < 0 ? OptionalInt.empty() : parse(text.values().get(field));
  }

  private static OptionalInt parse(String value) {
    try {
      return OptionalInt.of(Integer.parseInt(value));
    } catch (NumberFormatException tooLargeOrAName) {
      return OptionalInt.empty();
    }
  }

  /** Whether the disks, or the steps, count from 0. The first move shows it. */
  boolean countsFromZero(Role role) {
    boolean counted = role == Role.DISK || role == Role.STEP;
    return counted && number(model(), role).equals(OptionalInt.of(0));
  }

  /**
   * The fields of a sentence in these words, counted from 1 even if the usual wording counts from
   * 0. A field that stands twice and disagrees gets both values, and so names nothing.
   */
  Map<Field, String> fields(Sentence text, Wording usual) {
    Map<Field, String> fields = new EnumMap<>(Field.class);
    for (int at = 0; at < roles.size(); at++) {
      Role role = roles.get(at);
      String written = text.values().get(at);
      String value = usual.countsFromZero(role) ? plusOne(written) : written;
      role.field().ifPresent(field -> fields.merge(field, value, Wording::both));
    }
    return fields;
  }

  private static String plusOne(String value) {
    OptionalInt number = parse(value);
    return number.isPresent() ? Integer.toString(number.getAsInt() + 1) : value;
  }

  private static String both(String first, String second) {
    return first.equals(second) ? first : first + " and " + second;
  }
}
