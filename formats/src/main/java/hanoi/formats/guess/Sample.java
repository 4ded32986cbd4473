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
  /** Sampling ends at so many moves in one form. */
  static final int SIZE = 64;

  /** These two bound the memory. */
  private static final int MOST_PER_ALPHABET = 2048;

  private static final int LONGEST_FORM = 400;

  private final Map<List<Object>, List<Sentence>> forms = new LinkedHashMap<>();

  /** The alphabets that are still being sampled, and how many more sentences each may have. */
  private final Map<PegNaming, Integer> room = new HashMap<>();

  private boolean settled;

  private Sample() {}

  static Optional<Wording> usualWording(Block block, PriorKnowledge known) {
    Sample sample = new Sample();
    known.alphabets.forEach(pegs -> sample.room.put(pegs, MOST_PER_ALPHABET));
    Stream<Entry> entries = known.entries(block, sample.room.keySet());
    Stream<Entry> parts =
        entries.flatMap(line -> SentenceCutter.parts(line).limit(MOST_PER_ALPHABET));
    Stream<Sentence> texts = parts.flatMap(known::sentences).filter(sample::admits);
    texts.takeWhile(text -> !sample.settled).forEach(sample::add);
    Stream<Wording> all = sample.forms.values().stream().flatMap(form -> Wording.of(form).stream());
    return all.max(Wording.LIKELIHOOD);
  }

  private boolean admits(Sentence text) {
    PriorKnowledge known = text.known();
    return room.computeIfPresent(text.pegs(), (same, left) -> left > 1 ? left - 1 : null) != null
        && text.form().length() <= LONGEST_FORM
        && (known.roles(text).isPresent() || !(known.binding || Decision.isNoMove(text)));
  }

  private void add(Sentence text) {
    List<Object> key = List.of(text.pegs(), text.form(), text.entry().labels());
    List<Sentence> form = forms.computeIfAbsent(key, first -> new ArrayList<>());
    form.add(text);
    settled = form.size() == SIZE && Wording.of(form).filter(full -> full.weight() > 1).isPresent();
  }
}
