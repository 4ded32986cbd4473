package hanoi.formats.guess;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Finds the usual wording of a block: the commonest form among its sentences that name two pegs.
 */
final class Sample {
  /** The number of moves in one form at which sampling ends. */
  static final int SIZE = 64;

  /** The number of sentences after which a naming is given up. It bounds the memory. */
  private static final int MOST_PER_NAMING = 2048;

  /** The most characters of a form that is sampled. */
  private static final int LONGEST_FORM = 400;

  /** What the sentences of one wording have in common. */
  private record Likeness(PegNaming naming, Form form, List<Role> columns) {}

  private final SentenceParser parser;
  private final Map<Likeness, List<Sentence>> groups = new LinkedHashMap<>();

  /** The namings that are still being sampled, and how many sentences each has had. */
  private final Map<PegNaming, Integer> seen = new HashMap<>();

  private boolean settled;

  private Sample(SentenceParser parser) {
    this.parser = parser;
    parser.namings().forEach(naming -> seen.put(naming, 0));
  }

  static Optional<Wording> usualWording(Block block, SentenceParser parser) {
    return new Sample(parser).likeliestIn(block);
  }

  private Optional<Wording> likeliestIn(Block block) {
    block
        .entries()
        .filter(entry -> parser.mayNameTwoPegs(entry, seen.keySet()))
        .flatMap(entry -> SentenceCutter.parts(entry).limit(MOST_PER_NAMING))
        .flatMap(parser::underEachNaming)
        .filter(text -> takeRoom(text.naming()) && mayBeUsual(text))
        .takeWhile(text -> !settled)
        .forEach(this::add);
    return groups.values().stream()
        .flatMap(group -> RoleGuesser.wordingOf(group).stream())
        .max(Wording.LIKELIHOOD);
  }

  /** Counts a sentence against its naming, and tells whether that is still being sampled. */
  private boolean takeRoom(PegNaming naming) {
    Integer count = seen.computeIfPresent(naming, (same, before) -> before + 1);
    if (count == null || count == MOST_PER_NAMING) {
      seen.remove(naming);
      return false;
    }
    return true;
  }

  private static boolean mayBeUsual(Sentence text) {
    if (text.form().text().length() > LONGEST_FORM) {
      return false;
    }
    if (text.givenRoles().isPresent()) {
      return true;
    }
    return !text.known().lines().isRequired() && !Decision.isNoMove(text);
  }

  private void add(Sentence text) {
    Likeness likeness = new Likeness(text.naming(), text.form(), text.entry().labels());
    List<Sentence> group = groups.computeIfAbsent(likeness, first -> new ArrayList<>());
    group.add(text);
    if (group.size() == SIZE) {
      settled = RoleGuesser.wordingOf(group).filter(full -> full.weight() > 1).isPresent();
    }
  }
}
