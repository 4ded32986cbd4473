package hanoi.formats.guess;

import static java.util.Comparator.comparing;

import hanoi.formats.text.Template;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The wordings that a sample could have in one alphabet. */
final class WordingCandidates {

  private static final int MOST_FIELDS = 8;

  /** Fewer numbers than this are one move, whatever their pattern. */
  private static final int NUMBERS_OF_TWO_MOVES = 6;

  /** Fits any move of 1,000 characters. The pattern of a longer one could overflow the stack. */
  private static final int LONGEST_FORM = 2001;

  private final Given given;
  private final WordingAlphabet alphabet;
  private final WordingDrawings drawings;
  private final List<String> texts = new ArrayList<>();
  private final Map<String, List<WordingSentence>> byShape = new LinkedHashMap<>();
  private final Map<String, Integer> timesOfForm = new HashMap<>();
  private final List<WordingSentence> frequent = new ArrayList<>();
  private boolean hasPositions;

  WordingCandidates(
      List<Region.Piece> sample, WordingAlphabet alphabet, WordingTable table, Given given) {
    this.given = given;
    this.alphabet = alphabet;
    this.drawings = new WordingDrawings(sample, alphabet, table);
    sample.stream().filter(piece -> alphabet.namesTwoPegs(piece.head())).forEach(this::add);
  }

  private void add(Region.Piece piece) {
    String text = drawings.strip(piece.head());
    WordingSentence line = drawings.table.sentence(text, alphabet);
    boolean drawn = drawings.contains(line);
    hasPositions |= drawn || !text.equals(piece.head());
    if (!drawn) {
      texts.add(text);
      (piece.kind() == Region.Kind.LINE ? takeApart(line) : List.of(line)).forEach(this::tally);
    }
  }

  private void tally(WordingSentence sentence) {
    if (sentence.form().length() <= LONGEST_FORM) {
      byShape.computeIfAbsent(sentence.shape().form(), shape -> new ArrayList<>()).add(sentence);
      if (timesOfForm.merge(sentence.form(), 1, Integer::sum) == Wording.ENOUGH) {
        frequent.add(sentence);
      }
    }
  }

  /** The line, or its moves if it repeats one shape. */
  private static List<WordingSentence> takeApart(WordingSentence line) {
    boolean mayRepeat = line.size() >= NUMBERS_OF_TWO_MOVES || line.kinds().contains("P");
    for (int first = 0; mayRepeat && first < MOST_FIELDS; first++) {
      for (int size = 2; size <= MOST_FIELDS && first + 2 * size <= line.size(); size++) {
        List<WordingSentence> repeats = repeats(line, first, size);
        if (repeats.size() > 1 && !repeats.get(0).kinds().matches("N*PN*")) {
          return repeats;
        }
      }
    }
    return List.of(line);
  }

  private static List<WordingSentence> repeats(WordingSentence line, int first, int size) {
    String form = line.part(first, first + size - 1).form();
    return Stream.iterate(first, at -> at + size <= line.size(), at -> at + size)
        .map(at -> line.part(at, at + size - 1))
        .takeWhile(part -> part.form().equals(form))
        .limit(Wording.SAMPLE)
        .toList();
  }

  boolean hasPositions() {
    return hasPositions;
  }

  Stream<Wording> all() {
    if (given.line() != null) {
      return Stream.of(byTemplate(given.line()));
    }
    Stream<Wording> familiar = given.familiar().stream().map(this::byTemplate);
    return Stream.concat(familiar, byShape.values().stream().flatMap(this::byColumns));
  }

  private Wording byTemplate(Template template) {
    WordingSentence model = WordingSentence.of(alphabet, template);
    Pattern shape = model.shape().pattern();
    Stream<MatchResult> matches = texts.stream().flatMap(text -> shape.matcher(text).results());
    List<WordingSentence> moves = matches.map(model::filledFrom).toList();
    return new Wording(given, drawings, model, moves, frequent, true);
  }

  /** Any two columns that the labels allow, and that name two pegs in half of the moves or more. */
  private Stream<Wording> byColumns(List<WordingSentence> moves) {
    // The commonest words around the shape are those without a prompt or a remark.
    Comparator<WordingSentence> byTimes = comparing(move -> timesOfForm.get(move.form()));
    WordingSentence model = Collections.max(moves, byTimes.thenComparing(m -> -m.form().length()));
    List<Integer> fields = model.size() <= MOST_FIELDS ? model.fields().toList() : List.of();
    return fields.stream()
        .flatMap(second -> fields.stream().limit(second).map(first -> model.asMove(first, second)))
        .filter(Objects::nonNull)
        .map(move -> new Wording(given, drawings, move, moves, frequent, false))
        .filter(wording -> 2 * wording.count() >= moves.size());
  }
}
