package hanoi.formats.guess;

import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * How an answer words a move.
 *
 * @param model one such move, with its ends labelled and with the words around it
 * @param moves the moves of the sample that have the model's shape
 * @param frequent a line of the sample in each of the words that recur there
 * @param templated whether the model was made of a template, and not inferred
 */
record Wording(
    Given given,
    WordingDrawings drawings,
    WordingSentence model,
    List<WordingSentence> moves,
    List<WordingSentence> frequent,
    boolean templated) {

  /** With fewer moves than this, columns show nothing. */
  static final int ENOUGH = 3;

  static final int SAMPLE = 512;

  /** Numbers that could be pegs are everywhere, but letters seldom line up by chance. */
  private static final int WEIGHT_OF_LETTERS = 3;

  /** Where pegs are named like a template's words, one of its lines may pass for several moves. */
  private static final int WEIGHT_OF_A_TEMPLATE = 4 * WEIGHT_OF_LETTERS;

  static final Comparator<Wording> LIKELIHOOD =
      Comparator.comparingInt(Wording::weight)
          .thenComparing(wording -> wording.model.labels().contains(WordingLabel.DISK))
          .thenComparing(wording -> -wording.model.words().size())
          // A letter that never changes, like the Spanish "a", is a word.
          .thenComparing(wording -> wording.numeric() ? 0 : wording.endsThatVary())
          .thenComparing(Wording::hasArrow)
          // A step or a disk tends to come before the pegs, and a spare peg after them.
          .thenComparing(each -> (each.numeric() ? 1 : -1) * (each.first() + each.last()));

  WordingSentence sentence(String text) {
    return drawings.table.sentence(text, model.alphabet());
  }

  boolean numeric() {
    return model.alphabet().numeric();
  }

  /** The field of the peg that is named first. */
  int first() {
    return model.ends().get(0);
  }

  int last() {
    return model.ends().get(1);
  }

  /** The form of what stands between the two pegs, such as " - > " or " to peg ". */
  String link() {
    return model.part(first(), last()).form().replaceAll("^ .|. $", "");
  }

  boolean hasUsualFields(WordingSentence text) {
    return text.kinds().equals(model.kinds())
        && text.labels().indexOf(WordingLabel.DISK) == model.labels().indexOf(WordingLabel.DISK)
        && model.ends().containsAll(text.ends());
  }

  List<String> column(int field) {
    return moves.stream().map(move -> move.values().get(field)).toList();
  }

  boolean varies(int field) {
    return Set.copyOf(column(field)).size() > 1;
  }

  /** How many moves of the sample name two different pegs in these fields. */
  int count(int one, int other) {
    return (int) moves.stream().filter(move -> move.namesTwoPegsIn(one, other)).count();
  }

  int count() {
    return count(first(), last());
  }

  int endsThatVary() {
    return (int) Stream.of(first(), last()).filter(this::varies).count();
  }

  /** No solution goes between the same two pegs all along, so such lines weigh as one. */
  private int weight() {
    int count = endsThatVary() > 0 ? count() : 1;
    int weight = numeric() || count < ENOUGH ? count : count * WEIGHT_OF_LETTERS;
    return templated ? weight * WEIGHT_OF_A_TEMPLATE : weight;
  }

  private boolean hasArrow() {
    return endsThatVary() > 0 && last() == first() + 1 && StringUtils.containsAny(link(), ">→");
  }
}
