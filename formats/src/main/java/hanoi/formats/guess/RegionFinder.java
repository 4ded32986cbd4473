package hanoi.formats.guess;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The text inside a code fence, or outside them all. Its answer is the last fence or list in it
 * that holds moves, unless three or more follow on plain lines.
 */
final class Section {
  private final Given given;
  private @Nullable Passage block;
  private boolean fenced;
  private boolean brokeOff;

  /** The plain lines since that block. */
  private Passage lines;

  Section(Given given) {
    this.given = given;
    this.lines = new Passage(given);
  }

  void addLine(Phrase phrase) {
    if (phrase.text().isBlank()) {
      return;
    }
    if (block != null && !fenced && lines.isEmpty() && isStrayMove(phrase, block.shape())) {
      block.add(new Phrase(phrase.line(), phrase.text(), Phrase.Kind.ITEM));
    } else {
      lines.add(phrase);
    }
  }

  /** A list that was closed too early leaves its last moves outside. */
  private boolean isStrayMove(Phrase phrase, @Nullable Shape shape) {
    if (shape == null || !phrase.text().matches("(?s)[\\s,]*[\\[({].*")) {
      return false;
    }
    List<Sentence> pieces = given.sentence(phrase, shape.alphabet()).around(shape.model().shape());
    return pieces.size() > 1 && !pieces.get(pieces.size() - 1).hasWords();
  }

  /** After a fence that holds the moves, a short list that closes is a remark on them. */
  void addList(Passage list, int items, boolean closed) {
    if (block == null
        || !fenced
        || !closed
        || items >= Shape.ENOUGH
        || block.moves() < Shape.ENOUGH) {
      choose(list, false);
      brokeOff = !closed;
    }
  }

  void addFence(Section fence, boolean closed) {
    Passage inside = fence.answer();
    boolean cutOff = !closed && block != null;
    if (fence.block != null || inside.holdsMoves() || cutOff) {
      choose(inside, true);
      brokeOff = fence.brokeOff;
    }
  }

  private void choose(Passage passage, boolean isFence) {
    block = passage;
    fenced = isFence;
    lines = new Passage(given);
  }

  Passage answer() {
    return block == null || (!brokeOff && lines.moves() >= Shape.ENOUGH) ? lines : block;
  }
}
