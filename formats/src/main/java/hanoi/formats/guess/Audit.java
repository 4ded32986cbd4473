package hanoi.formats.guess;

import hanoi.formats.Words;
import hanoi.formats.text.BadLine;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;

/** Finds the moves of a shape in one phrase after another, and objects to what is nearly one. */
final class MoveFinder {

  private static final int MOST_CARRIED = 1000;

  private final Shape shape;
  private final Given given;
  private final Consumer<List<String>> action;
  private final List<String> pattern;
  private final List<String> kinds;

  private final Doubts doubts;

  /** The end of a part of a long line, in which a move may have begun. */
  private String carried = "";

  private long moves;

  /** The action gets the fields of each move. */
  MoveFinder(Shape shape, Given given, Consumer<List<String>> action) {
    this.shape = shape;
    this.given = given;
    this.action = action;
    this.pattern = shape.model().shape();
    this.kinds = shape.model().kinds();
    this.doubts = new Doubts(shape, given);
  }

  /**
   * Tells whether the phrase held a move.
   *
   * @throws BadLine if it would be unsafe to skip it
   */
  boolean read(Phrase next) {
    Phrase phrase = new Phrase(next.line(), carried + next.text(), next.kind());
    carried = "";
    Sentence line = given.sentence(phrase, shape.alphabet());
    if (shape.pictures().contains(line)) {
      return false;
    }
    if (phrase.kind() == Phrase.Kind.STUB) {
      throw new BadLine(
          phrase.line(), "the list breaks off in " + Words.quote(phrase.text().strip()));
    }
    if (phrase.isInList()) {
      if (!line.kinds().equals(kinds) || (given.line != null && !line.shape().equals(pattern))) {
        throw doubt(line, "stands in the list, but is no move like the others");
      }
      take(line);
      return true;
    }
    long before = moves;
    readLine(line);
    return moves > before;
  }

  private void readLine(Sentence line) {
    List<Sentence> pieces = line.around(pattern);
    for (int i = 0; i + 1 < pieces.size(); i += 2) {
      Sentence lead = pieces.get(i);
      if (!lead.fields().isEmpty() && (moves > 0 || !isPrompt(lead))) {
        readOther(lead, i > 0);
      }
      take(pieces.get(i + 1));
    }
    Sentence rest = pieces.get(pieces.size() - 1);
    String text = line.phrase().text();
    int start = rest.tokens().isEmpty() ? text.length() : rest.tokens().get(0).start();
    if (line.phrase().kind() == Phrase.Kind.PART && text.length() - start < MOST_CARRIED) {
      carried = text.substring(start);
    } else if (pieces.size() == 1 || !rest.fields().isEmpty()) {
      readOther(rest, pieces.size() > 1);
    }
  }

  private static boolean isPrompt(Sentence text) {
    return !Collections.disjoint(text.tail().form(), List.of(":", "?", ">"));
  }

  /** Text without the shape: a move in other words, a spoilt one, or something else. */
  private void readOther(Sentence text, boolean afterMove) {
    if (hasTheSameFields(text)) {
      if (given.line != null) {
        throw doubt(text, "is a move in other words than those given");
      }
      if (!afterMove) {
        doubts.learn(text);
      }
      take(text);
      return;
    }
    String why = doubts.about(text, afterMove, moves);
    if (why != null) {
      throw doubt(text, why);
    }
  }

  private boolean hasTheSameFields(Sentence text) {
    return text.fields().size() == kinds.size()
        && text.kinds().equals(kinds)
        && Shape.areTwoPegs(
            text.values().get(shape.from()), text.values().get(shape.to()), shape.alphabet());
  }

  private void take(Sentence move) {
    moves++;
    action.accept(move.values());
  }

  private static BadLine doubt(Sentence text, String why) {
    String written =
        text.phrase().text().substring(text.tokens().isEmpty() ? 0 : text.tokens().get(0).start());
    return new BadLine(text.phrase().line(), Words.quote(written.strip()) + " " + why);
  }
}
