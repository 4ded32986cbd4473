package hanoi.formats.guess;

import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * How an answer words a move.
 *
 * @param model one such move, with the words before it
 * @param from the field that holds its source
 * @param to the field that holds its target
 * @param count how many moves of the sample have exactly this shape
 */
record Shape(Alphabet alphabet, Pictures pictures, Sentence model, int from, int to, int count) {
  /** With fewer moves than this, columns show nothing. */
  static final int ENOUGH = 3;

  private static final int MOST_FIELDS = 8;

  /** The commonest shape with two columns of pegs, or that of the given template, or null. */
  static @Nullable Shape find(List<Phrase> sample, Given given) {
    List<List<Lexer.Token>> tokens = sample.stream().map(given::split).toList();
    Set<String> words =
        tokens.stream().flatMap(List::stream).map(Lexer.Token::text).collect(Collectors.toSet());
    List<Shape> shapes = new ArrayList<>();
    for (Alphabet alphabet : given.alphabets()) {
      if (alphabet.words().stream().filter(words::contains).count() >= 2) {
        List<Sentence> lines =
            IntStream.range(0, sample.size())
                .mapToObj(i -> Sentence.of(sample.get(i), tokens.get(i), alphabet))
                .toList();
        Pictures pictures = new Pictures(lines, alphabet);
        List<Sentence> text =
            lines.stream()
                .filter(line -> line.fields().size() >= 2 && !pictures.contains(line))
                .toList();
        Sentence template = given.model(alphabet);
        if (template == null) {
          byShape(text).forEach(moves -> shapes.addAll(of(moves, alphabet, pictures)));
        } else {
          shapes.add(ofTemplate(template, text, alphabet, pictures));
        }
      }
    }
    return shapes.stream()
        .filter(shape -> shape.count > 0)
        .max(
            Comparator.comparingInt(Shape::weight)
                .thenComparing(shape -> !shape.model.tail().hasWords())
                .thenComparingInt(shape -> shape.model.fields().size()))
        .orElse(null);
  }

  /** Numbers that could be pegs are everywhere, but letters seldom line up by chance. */
  private int weight() {
    return alphabet.isNumeric() ? 2 * count : (count >= ENOUGH ? 6 : 2) * count + 1;
  }

  private static Collection<List<Sentence>> byShape(List<Sentence> lines) {
    Map<List<String>, List<Sentence>> byShape = new LinkedHashMap<>();
    Phrase previous = null;
    for (Sentence line : lines) {
      // The rest of a long line begins anywhere in a move.
      if (previous == null
          || previous.kind() != Phrase.Kind.PART
          || previous.line() != line.phrase().line()) {
        for (Sentence move : takeApart(line)) {
          byShape.computeIfAbsent(move.shape(), shape -> new ArrayList<>()).add(move);
        }
      }
      previous = line.phrase();
    }
    return byShape.values();
  }

  /** The line, or its moves if it repeats one shape. Four or five numbers are one move. */
  private static List<Sentence> takeApart(Sentence line) {
    int fields = line.fields().size();
    if (line.phrase().isInList() || (fields < 6 && !line.form().contains(Sentence.NAME))) {
      return List.of(line);
    }
    for (int first = 0; first < MOST_FIELDS; first++) {
      for (int size = 2; size <= MOST_FIELDS && first + 2 * size <= fields; size++) {
        List<String> shape = line.shape(first, size);
        if (shape.equals(line.shape(first + size, size))
            && Collections.frequency(shape, Sentence.NAME) != 1) {
          return occurrences(line.rest(line.fields().get(first)), shape);
        }
      }
    }
    return List.of(line);
  }

  private static List<Sentence> occurrences(Sentence line, List<String> shape) {
    List<Sentence> pieces = line.around(shape);
    return IntStream.range(0, pieces.size() / 2).mapToObj(i -> pieces.get(2 * i + 1)).toList();
  }

  /** The pegs are the two columns that most often name two different ones; at a tie, the later. */
  private static List<Shape> of(List<Sentence> moves, Alphabet alphabet, Pictures pictures) {
    Sentence model = commonest(moves);
    if (model.fields().size() > MOST_FIELDS
        || (moves.size() < ENOUGH && namesThreePegs(model, alphabet))) {
      return List.of();
    }
    List<List<String>> rows = moves.stream().map(Sentence::values).toList();
    int[] columns = pegColumns(model.kinds(), rows, alphabet);
    List<Shape> pairs = new ArrayList<>();
    int earliest = moves.size() < ENOUGH ? Math.max(0, columns.length - 2) : 0;
    for (int second = columns.length - 1; second > earliest; second--) {
      for (int first = second - 1; first >= earliest; first--) {
        int count = countMoves(rows, columns[first], columns[second], alphabet);
        if (2 * count >= moves.size()) {
          pairs.add(new Shape(alphabet, pictures, model, columns[first], columns[second], count));
        }
      }
    }
    return pairs;
  }

  /** Those that look like pegs; but one that never changes, like the Spanish "a", is wording. */
  private static int[] pegColumns(List<String> kinds, List<List<String>> rows, Alphabet alphabet) {
    String kind = alphabet.isNumeric() ? Sentence.NUMBER : Sentence.NAME;
    int[] alike = IntStream.range(0, kinds.size()).filter(i -> kinds.get(i).equals(kind)).toArray();
    int[] changing =
        IntStream.of(alike)
            .filter(i -> rows.stream().anyMatch(row -> !row.get(i).equals(rows.get(0).get(i))))
            .toArray();
    return rows.size() >= ENOUGH && changing.length >= 2 ? changing : alike;
  }

  /** As "from A to C by way of B" does, which sets the task and is no move. */
  static boolean namesThreePegs(Sentence line, Alphabet alphabet) {
    return !alphabet.isNumeric()
        && line.values().stream()
                .filter(value -> alphabet.isPeg(value) && !value.equals("a"))
                .distinct()
                .count()
            > 2;
  }

  /** One with the commonest words around it, and so without a prompt or a remark. */
  private static Sentence commonest(List<Sentence> moves) {
    Map<List<String>, Long> counts =
        moves.stream().collect(groupingBy(Sentence::form, Collectors.counting()));
    return Collections.max(
        moves,
        Comparator.<Sentence>comparingLong(move -> counts.getOrDefault(move.form(), 0L))
            .thenComparingInt(move -> -move.form().size()));
  }

  private static Shape ofTemplate(
      Sentence model, List<Sentence> lines, Alphabet alphabet, Pictures pictures) {
    int from = model.values().lastIndexOf(alphabet.words().get(0));
    int to = model.values().lastIndexOf(alphabet.words().get(1));
    List<List<String>> rows =
        lines.stream()
            .flatMap(line -> occurrences(line, model.shape()).stream())
            .map(Sentence::values)
            .toList();
    return new Shape(
        alphabet,
        pictures,
        model,
        from,
        to,
        Math.min(from, to) < 0 ? 0 : countMoves(rows, from, to, alphabet));
  }

  private static int countMoves(List<List<String>> rows, int from, int to, Alphabet alphabet) {
    return (int)
        rows.stream().filter(row -> areTwoPegs(row.get(from), row.get(to), alphabet)).count();
  }

  static boolean areTwoPegs(String one, String other, Alphabet alphabet) {
    return alphabet.isPeg(one) && alphabet.isPeg(other) && !one.equals(other);
  }
}
