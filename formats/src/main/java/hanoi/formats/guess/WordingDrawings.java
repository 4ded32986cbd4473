package hanoi.formats.guess;

import static java.util.stream.Collectors.groupingBy;

import java.util.HashMap;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** Knows the lines that draw the pegs, which are full of disks and pegs and yet no moves. */
final class Pictures {
  private static final int FEWEST_SHAPES = 3;
  private static final double MOST_OF_ONE_SHAPE = 0.7;

  private final Alphabet alphabet;
  private final Set<List<String>> frames = new HashSet<>();
  private final Set<List<String>> labels = new HashSet<>();

  /** A move keeps its shape, while in a picture the numbers come and go within the same frame. */
  Pictures(List<Sentence> sample, Alphabet alphabet) {
    this.alphabet = alphabet;
    Map<List<String>, List<Sentence>> byForm =
        sample.stream()
            .filter(line -> !line.phrase().isInList() && !line.fields().isEmpty())
            .collect(groupingBy(Sentence::form));
    Map<List<String>, IntSummaryStatistics> byFrame = new HashMap<>();
    byForm.forEach(
        (form, lines) -> {
          byFrame
              .computeIfAbsent(frame(form), frame -> new IntSummaryStatistics())
              .accept(lines.size());
          // Once, "1 2 3" may well be a move.
          if ((lines.size() > 1 || !alphabet.isNumeric())
              && lines.stream().allMatch(this::namesThePegsInOrder)) {
            labels.add(form);
          }
        });
    byFrame.forEach(
        (frame, forms) -> {
          if (forms.getCount() >= FEWEST_SHAPES
              && forms.getMax() < MOST_OF_ONE_SHAPE * forms.getSum()) {
            frames.add(frame);
          }
        });
  }

  boolean contains(Sentence line) {
    return (!labels.isEmpty() && labels.contains(line.form()) && namesThePegsInOrder(line))
        || (!frames.isEmpty()
            && frames.contains(frame(line.form()))
            && (line.fields().size() < 2 || line.form().contains(Sentence.NUMBER)));
  }

  private boolean namesThePegsInOrder(Sentence line) {
    List<String> places =
        IntStream.rangeClosed(0, alphabet.words().size()).mapToObj(Integer::toString).toList();
    // Counted from 0 or from 1, a row of labels is no move in the other count either.
    return List.of(
            alphabet.words(),
            places.subList(1, places.size()),
            places.subList(0, places.size() - 1))
        .contains(line.values());
  }

  private static List<String> frame(List<String> form) {
    return form.stream().filter(part -> !Sentence.isField(part) && !part.equals(",")).toList();
  }
}
