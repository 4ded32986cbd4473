package hanoi.formats.guess;

import hanoi.formats.text.Template;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How an answer words a move.
 *
 * @param model one such move, with the words around it
 * @param moves the moves of the sample that have the model's shape
 * @param from the field that holds the source
 * @param to the field that holds the target
 * @param template the template that the model was made of, if it was not inferred
 */
record Wording(
    Given given,
    WordingReader reader,
    WordingDrawings drawings,
    WordingSentence model,
    List<WordingSentence> moves,
    int from,
    int to,
    @Nullable Template template) {

  /** With fewer moves than this, columns show nothing. */
  static final int ENOUGH = 3;

  WordingAlphabet alphabet() {
    return reader.alphabet();
  }

  /** A piece, without the positions in it unless it is a move as it stands. */
  WordingSentence sentence(Region.Piece piece) {
    WordingSentence whole = reader.sentence(piece);
    return whole.form().equals(model.form()) ? whole : drawings.strip(whole);
  }

  List<WordingLabel> labels(WordingSentence sentence) {
    return reader.labels(sentence);
  }

  /** Whether a text has the model's kinds of field, and labels the same one as its disk. */
  boolean hasUsualFields(WordingSentence text) {
    return text.kinds().equals(model.kinds())
        && labels(text).indexOf(WordingLabel.DISK) == labels(model).indexOf(WordingLabel.DISK);
  }

  String value(WordingSentence move, int field) {
    return move.text(move.fields().get(field));
  }

  /** How many moves of the sample name two different pegs. */
  int count() {
    return (int)
        moves.stream()
            .filter(move -> alphabet().areTwoPegs(value(move, from), value(move, to)))
            .count();
  }

  /** Whether the sample's moves are not all between the same two pegs, as no solution's are. */
  boolean varies() {
    return moves.stream()
            .map(move -> List.of(value(move, from), value(move, to)))
            .distinct()
            .count()
        > 1;
  }

  /** Where the earlier of the two pegs stands among the model's tokens. */
  int firstPeg() {
    return model.fields().get(Math.min(from, to));
  }

  int secondPeg() {
    return model.fields().get(Math.max(from, to));
  }

  /** What stands between the two pegs, such as "->" or "to peg". */
  List<String> link() {
    return model.form().subList(firstPeg() + 1, secondPeg());
  }
}
