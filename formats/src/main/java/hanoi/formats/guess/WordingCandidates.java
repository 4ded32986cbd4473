package hanoi.formats.guess;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import hanoi.formats.text.Field;
import hanoi.formats.text.Template;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The wordings that a sample could have in one alphabet, and the order in which they are believed.
 */
final class WordingCandidates {

  private static final int MOST_FIELDS = 8;

  /** Fewer numbers than this are one move, whatever their pattern. */
  private static final int NUMBERS_OF_TWO_MOVES = 6;

  /** Numbers that could be pegs are everywhere, but letters seldom line up by chance. */
  private static final int WEIGHT_OF_LETTERS = 3;

  /** Where pegs are named like a template's words, one of its lines may pass for several moves. */
  private static final int WEIGHT_OF_A_TEMPLATE = 4 * WEIGHT_OF_LETTERS;

  private static final Comparator<Wording> LIKELIHOOD =
      Comparator.comparingInt(WordingCandidates::weight)
          .thenComparing(wording -> !wording.alphabet().numeric())
          .thenComparing(wording -> wording.labels(wording.model()).contains(WordingLabel.DISK))
          .thenComparing(wording -> -wording.model().words())
          .thenComparing(WordingCandidates::namesChange)
          .thenComparing(WordingCandidates::hasArrow)
          // A step or a disk tends to come before the pegs, and a spare peg after them.
          .thenComparingInt(
              wording -> (wording.alphabet().numeric() ? 1 : -1) * (wording.from() + wording.to()));

  private final Given given;
  private final WordingReader reader;
  private final WordingDrawings drawings;
  private final List<WordingSentence> lines;
  private final boolean hasDrawings;

  WordingCandidates(List<Region.Piece> sample, WordingReader reader, Given given) {
    this.given = given;
    this.reader = reader;
    List<WordingSentence> all = sample.stream().map(reader::sentence).toList();
    this.drawings = new WordingDrawings(all, reader.alphabet(), given.disks());
    Map<Boolean, List<WordingSentence>> byDrawn =
        all.stream()
            .map(drawings::strip)
            .filter(line -> line.fields().size() >= 2)
            .collect(Collectors.partitioningBy(line -> drawings.contains(line, reader)));
    this.lines = byDrawn.getOrDefault(false, List.of());
    this.hasDrawings = !byDrawn.getOrDefault(true, List.of()).isEmpty();
  }

  boolean hasDrawings() {
    return hasDrawings;
  }

  /** The first of those that are likeliest, or null if none has a move. */
  static @Nullable Wording likeliest(List<Wording> candidates) {
    return candidates.stream().filter(wording -> wording.count() > 0).max(LIKELIHOOD).orElse(null);
  }

  private static int weight(Wording wording) {
    int count = wording.varies() ? wording.count() : 1;
    return count
        * (wording.template() == null ? 1 : WEIGHT_OF_A_TEMPLATE)
        * (wording.alphabet().numeric() || count < Wording.ENOUGH ? 1 : WEIGHT_OF_LETTERS);
  }

  private static boolean hasArrow(Wording wording) {
    return wording.varies()
        && Math.abs(wording.from() - wording.to()) == 1
        && !Collections.disjoint(wording.link(), List.of(">", "→"));
  }

  /** A letter that never changes, like the Spanish "a", is a word. */
  private static int namesChange(Wording wording) {
    return wording.alphabet().numeric()
        ? 0
        : (int)
            IntStream.of(wording.from(), wording.to())
                .filter(
                    field ->
                        wording.moves().stream()
                                .map(move -> wording.value(move, field))
                                .distinct()
                                .count()
                            > 1)
                .count();
  }

  List<Wording> all() {
    List<Wording> candidates = new ArrayList<>();
    for (Template template : given.line() == null ? given.familiar() : List.of(given.line())) {
      addTemplate(template, candidates);
    }
    if (given.line() == null) {
      lines.stream()
          .flatMap(line -> takeApart(line).stream())
          .collect(groupingBy(WordingSentence::shape, LinkedHashMap::new, toList()))
          .values()
          .forEach(moves -> addPairs(moves, candidates));
    }
    return candidates;
  }

  private void addTemplate(Template template, List<Wording> candidates) {
    WordingTemplate filled = new WordingTemplate(template, reader);
    int from = filled.fields().indexOf(Field.FROM);
    int to = filled.fields().indexOf(Field.TO);
    if (from >= 0 && to >= 0) {
      List<String> shape = filled.model().shape();
      List<WordingSentence> moves =
          lines.stream()
              .flatMap(
                  line ->
                      line.shape().equals(shape)
                          ? Stream.of(line)
                          : line.occurrences(shape).stream())
              .toList();
      candidates.add(
          new Wording(given, reader, drawings, filled.model(), moves, from, to, template));
    }
  }

  /** The line, or its moves if it repeats one shape. */
  private static List<WordingSentence> takeApart(WordingSentence line) {
    int fields = line.fields().size();
    if (line.piece().isInList()
        || (fields < NUMBERS_OF_TWO_MOVES && !line.form().contains(WordingSentence.NAME))) {
      return List.of(line);
    }
    for (int first = 0; first < MOST_FIELDS; first++) {
      for (int size = 2; size <= MOST_FIELDS && first + 2 * size <= fields; size++) {
        List<String> shape = line.shape(first, size);
        if (shape.equals(line.shape(first + size, size))
            && Collections.frequency(shape, WordingSentence.NAME) != 1) {
          return line.rest(line.fields().get(first)).occurrences(shape);
        }
      }
    }
    return List.of(line);
  }

  /** Any two columns that the labels allow, and that name two pegs in half of the moves or more. */
  private void addPairs(List<WordingSentence> moves, List<Wording> candidates) {
    WordingSentence model = commonest(moves);
    List<WordingLabel> labels = reader.labels(model);
    for (int second = 1; second < labels.size() && labels.size() <= MOST_FIELDS; second++) {
      for (int first = 0; first < second; first++) {
        boolean backward =
            labels.get(first) == WordingLabel.TO || labels.get(second) == WordingLabel.FROM;
        int from = backward ? second : first;
        int to = backward ? first : second;
        Wording wording = new Wording(given, reader, drawings, model, moves, from, to, null);
        if (allows(labels, from, WordingLabel.FROM)
            && allows(labels, to, WordingLabel.TO)
            && 2 * wording.count() >= moves.size()) {
          candidates.add(wording);
        }
      }
    }
  }

  private static boolean allows(List<WordingLabel> labels, int field, WordingLabel end) {
    return labels.get(field) == (labels.contains(end) ? end : WordingLabel.NONE);
  }

  /** One with the commonest words around it, and so without a prompt or a remark. */
  private static WordingSentence commonest(List<WordingSentence> moves) {
    Map<List<String>, Long> counts =
        moves.stream().collect(groupingBy(WordingSentence::form, counting()));
    return Collections.max(
        moves,
        Comparator.<WordingSentence>comparingLong(move -> counts.getOrDefault(move.form(), 0L))
            .thenComparingInt(move -> -move.size()));
  }
}
