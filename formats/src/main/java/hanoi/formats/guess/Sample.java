package hanoi.formats.guess;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Finds the usual wording of a block: the commonest form among its sentences that name two pegs.
 */
final class Sample {
  /** So many moves in one form settle it. */
  static final int SIZE = 512;

  /** These two bound the memory. */
  private static final int MOST_PER_ALPHABET = 4 * SIZE;

  private static final int LONGEST_FORM = 400;

  private final Map<List<Object>, List<Sentence>> forms = new LinkedHashMap<>();

  /** The alphabets that are still being sampled, and how many more sentences each may have. */
  private final Map<Pegs, Integer> room = new HashMap<>();

  private Sample() {}

  static Optional<Wording> usualWording(Block block, Given given) {
    Sample sample = new Sample();
    given.alphabets.forEach(pegs -> sample.room.put(pegs, MOST_PER_ALPHABET));
    Stream<Entry> parts = given.parts(block, sample.room.keySet());
    Stream<Sentence> texts = parts.flatMap(given::sentences).filter(sample::admits);
    return texts.flatMap(sample::add).findFirst().or(sample::likeliest);
  }

  private Optional<Wording> likeliest() {
    return forms.values().stream()
        .flatMap(form -> Wording.of(form).stream())
        .max(Wording.LIKELIHOOD);
  }

  private boolean admits(Sentence text) {
    Given given = text.given();
    return room.computeIfPresent(text.pegs(), (same, left) -> left > 1 ? left - 1 : null) != null
        && text.form().length() <= LONGEST_FORM
        && (given.roles(text).isPresent() || !(given.binding || Decision.isNoMove(text)));
  }

  /** Gives the wording if this sentence settles it. */
  private Stream<Wording> add(Sentence text) {
    List<Object> key = List.of(text.pegs(), text.form(), text.entry().labels());
    List<Sentence> form = forms.computeIfAbsent(key, first -> new ArrayList<>());
    form.add(text);
    Optional<Wording> full = form.size() == SIZE ? Wording.of(form) : Optional.empty();
    return full.filter(wording -> wording.weight() > 1).stream();
  }
}
