package hanoi.formats.guess;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Finds out what each field holds in sentences of one form, where their labels leave it open. */
final class RoleGuesser {
  /** The most numbers and pegs that a move may have. */
  private static final int MOST_FIELDS = 8;

  private final List<Sentence> moves;
  private final List<Role> labels;

  private RoleGuesser(List<Sentence> moves, List<Role> labels) {
    this.moves = moves;
    this.labels = labels;
  }

  /** The likeliest wording that the labels allow, if half of the sentences are moves in it. */
  static Optional<Wording> wordingOf(List<Sentence> moves) {
    Sentence model = moves.get(0);
    if (model.values().size() > MOST_FIELDS) {
      return Optional.empty();
    }
    Optional<List<Role>> given = model.givenRoles();
    if (given.isEmpty() && !model.isOneMove()) {
      return Optional.empty();
    }
    return new RoleGuesser(moves, given.orElseGet(model::labels)).likeliest();
  }

  private Optional<Wording> likeliest() {
    List<Wording> choices = new ArrayList<>();
    for (int from = 0; from < labels.size(); from++) {
      for (int to = 0; to < labels.size(); to++) {
        if (canBeEnds(from, to)) {
          choices.add(withEnds(from, to));
        }
      }
    }
    return choices.stream()
        .filter(choice -> 2 * choice.count() >= moves.size())
        .max(Wording.LIKELIHOOD);
  }

  /**
   * Whether two fields can be the source and the target. Without labels, the source comes first.
   */
  private boolean canBeEnds(int from, int to) {
    if (!canBe(Role.FROM, from) || !canBe(Role.TO, to)) {
      return false;
    }
    if (labels.get(from) == Role.FROM || labels.get(to) == Role.TO) {
      return true;
    }
    // One line of bare numbers could be anything, unless its pegs stand side by side.
    boolean oneLineOfNumbers = moves.size() == 1 && moves.get(0).naming().numeric();
    return oneLineOfNumbers ? to == from + 1 : from < to;
  }

  /** Whether a field has a label, or else has none while no other field has that one. */
  private boolean canBe(Role end, int field) {
    return labels.get(field) == (labels.contains(end) ? end : Role.UNLABELLED);
  }

  private Wording withEnds(int from, int to) {
    List<Role> roles = new ArrayList<>(labels);
    roles.set(from, Role.FROM);
    roles.set(to, Role.TO);
    for (int field = 0; field < roles.size(); field++) {
      if (roles.get(field) == Role.UNLABELLED) {
        roles.set(field, stepOrCount(field, roles));
      }
    }
    // Of the bare numbers that are left, the last is the disk.
    if (!roles.contains(Role.DISK) && roles.contains(Role.UNLABELLED)) {
      roles.set(roles.lastIndexOf(Role.UNLABELLED), Role.DISK);
    }
    return new Wording(moves, roles, from, to);
  }

  /** Only one number is the step: one with that label, or else the first that seldom repeats. */
  private Role stepOrCount(int field, List<Role> taken) {
    if (!taken.contains(Role.STEP) && Wording.seldomRepeats(moves, field)) {
      return Role.STEP;
    }
    return moves.stream().allMatch(text -> text.saysOneDiskAt(field))
        ? Role.COUNT
        : Role.UNLABELLED;
  }
}
