package hanoi.formats.guess;

import hanoi.core.Move;
import hanoi.formats.template.Field;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.math.NumberUtils;

/** Sentences of one form, read as moves: what each of their fields holds. */
record Wording(List<Sentence> moves, List<Role> roles, int from, int to) {
  /** Fewer moves than this show no pattern. */
  static final int ENOUGH = 3;

  private static final int MOST_FIELDS = 8;

  static final Comparator<Wording> LIKELIHOOD =
      Comparator.comparingInt(Wording::weight)
          .thenComparing(each -> each.model().has(Trait.LINK))
          .thenComparing(each -> -each.model().tokens().size())
          .thenComparing(each -> !each.model().pegs().numeric())
          // A step or a disk tends to come before the pegs.
          .thenComparing(each -> each.from + each.to);

  /** A number without a label is the step if it seldom repeats, or else the disk. */
  private static Wording of(List<Sentence> moves, List<Role> labels, int from, int to) {
    List<Role> roles = new ArrayList<>(labels);
    roles.set(from, Role.FROM);
    roles.set(to, Role.TO);
    for (int at = roles.size() - 1; at >= 0; at--) {
      boolean counts = moves.size() > 1 && 4 * distinct(moves, at) > 3L * moves.size();
      if (roles.get(at) == Role.UNLABELLED && !roles.contains(counts ? Role.STEP : Role.DISK)) {
        roles.set(at, counts ? Role.STEP : Role.DISK);
      }
    }
    return new Wording(moves, roles, from, to);
  }

  /** The likeliest source and target that the labels allow, if half of the moves fit them. */
  static Optional<Wording> of(List<Sentence> moves) {
    Sentence model = moves.get(0);
    Optional<List<Role>> told = model.known().roles(model);
    List<Role> labels = told.orElseGet(model::labels);
    int fields =
        labels.size() <= MOST_FIELDS && (told.isPresent() || model.isOneMove()) ? labels.size() : 0;
    List<Wording> choices = new ArrayList<>();
    for (int from = 0; from < fields; from++) {
      for (int to = 0; to < fields; to++) {
        // One line of bare numbers could be anything, unless its pegs stand side by side.
        boolean near = to == from + 1 || moves.size() > 1 || !model.pegs().numeric();
        if (allow(labels, from, to, near && from < to)) {
          choices.add(of(moves, labels, from, to));
        }
      }
    }
    return choices.stream().filter(choice -> 2 * choice.count() >= moves.size()).max(LIKELIHOOD);
  }

  private static boolean allow(List<Role> labels, int from, int to, boolean unlabelled) {
    Role source = labels.contains(Role.FROM) ? Role.FROM : Role.UNLABELLED;
    Role target = labels.contains(Role.TO) ? Role.TO : Role.UNLABELLED;
    return labels.get(from) == source
        && labels.get(to) == target
        && (source != target || unlabelled);
  }

  Sentence model() {
    return moves.get(0);
  }

  /** How many of the sentences name two different pegs. */
  int count() {
    Stream<Sentence> named = moves.stream().filter(text -> text.peg(from) > 0 && text.peg(to) > 0);
    return (int) named.filter(text -> text.peg(from) != text.peg(to)).count();
  }

  /** The evidence for it. Letters count more than numbers, and one repeated pair counts once. */
  int weight() {
    int weight = distinct(moves, from) + distinct(moves, to) > 2 ? count() : 1;
    return model().pegs().numeric() || weight < ENOUGH ? weight : ENOUGH * weight;
  }

  private static long distinct(List<Sentence> moves, int at) {
    return moves.stream().map(move -> move.values().get(at)).distinct().count();
  }

  /** The pegs of a sentence in these words, and its disk or else 0. */
  Move move(Sentence text) {
    return new Move(number(text, Role.DISK, 0), text.peg(from), text.peg(to));
  }

  int number(Sentence text, Role role, int otherwise) {
    int at = roles.indexOf(role);
    return at < 0 ? otherwise : NumberUtils.toInt(text.values().get(at), otherwise);
  }

  /** The first move shows whether disks, or steps, count from 0. */
  boolean countsFromZero(Role role) {
    return (role == Role.DISK || role == Role.STEP) && number(model(), role, 1) == 0;
  }

  /** The fields of a move, counted from 1. One that stands twice must agree with itself. */
  Map<Field, String> fields(Sentence text, Wording usual) {
    Map<Field, String> fields = new EnumMap<>(Field.class);
    for (int at = 0; at < roles.size(); at++) {
      Role role = roles.get(at);
      String value =
          usual.countsFromZero(role) ? "" + (number(text, role, -2) + 1) : text.values().get(at);
      if (role.field().isPresent()) {
        fields.merge(role.field().get(), value, (a, b) -> a.equals(b) ? a : a + " and " + b);
      }
    }
    return fields;
  }
}
