package hanoi.formats.guess;

import hanoi.core.Replay;
import hanoi.core.Verdict;
import hanoi.formats.Finding;
import hanoi.formats.PegNames;
import hanoi.formats.text.BadLine;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Text that may turn out to be the answer. Its start is kept as a sample; a longer one is guessed
 * from that, and then played as it comes.
 */
final class Passage {
  private static final int SAMPLE_PHRASES = 2048;
  private static final int SAMPLE_CHARACTERS = 1 << 16;

  /** How often a full sample without moves slides on, before the search is given up. */
  private static final int MOST_SLIDES = 32;

  private final Given given;
  private final List<Phrase> sample = new ArrayList<>();
  private int characters;
  private int slides;
  private boolean guessed;
  private @Nullable Shape shape;
  private @Nullable Trial trial;

  Passage(Given given) {
    this.given = given;
  }

  void add(Phrase phrase) {
    if (trial != null) {
      trial.read(phrase);
    } else if (slides <= MOST_SLIDES) {
      sample.add(phrase);
      characters += phrase.text().length();
      guessed = false;
      if (sample.size() >= SAMPLE_PHRASES || characters >= SAMPLE_CHARACTERS) {
        startOrSlide();
      }
    }
  }

  private void startOrSlide() {
    if (moves() >= Shape.ENOUGH) {
      start();
      return;
    }
    // No item of a list may be skipped.
    slides = sample.get(0).isInList() ? MOST_SLIDES + 1 : slides + 1;
    sample.subList(0, slides > MOST_SLIDES ? sample.size() : (sample.size() + 1) / 2).clear();
    characters = sample.stream().mapToInt(phrase -> phrase.text().length()).sum();
    guessed = false;
  }

  private void start() {
    Shape found = shape();
    if (trial == null && found != null) {
      trial = new Trial(found, sample, given);
      sample.forEach(trial::read);
    }
  }

  @Nullable Shape shape() {
    if (!guessed) {
      given.limits.search(characters);
      shape = Shape.find(sample, given);
      guessed = true;
    }
    return shape;
  }

  /** The number of moves of one shape in the sample. */
  int moves() {
    Shape found = shape();
    return found == null ? 0 : found.count();
  }

  /** Whether it is a list of moves, and not prose or a program that mentions one or two. */
  boolean holdsMoves() {
    Shape found = shape();
    return found != null
        && (found.count() >= Shape.ENOUGH
            || 2 * Trial.rows(found, sample, given).size() >= sample.size());
  }

  boolean isEmpty() {
    return sample.isEmpty() && slides == 0;
  }

  Finding finish(long allLines) {
    start();
    if (trial != null) {
      return trial.finish(allLines);
    }
    Replay replay = new Replay(given.puzzle);
    String where = sample.isEmpty() || !sample.get(0).isInList() ? "" : " in the last list";
    BadLine nothing =
        new BadLine(
            sample.isEmpty() ? 0 : sample.get(0).line(),
            "found no moves"
                + where
                + "; if the pegs are not numbers, A, B, C or X, Y, Z, name them with --peg-names");
    Verdict verdict =
        replay.solved()
            ? replay.verdict()
            : Faults.verdict(nothing, 0, 0, given.puzzle.plan().length(), "");
    return new Finding(verdict, replay.position(), PegNames.NUMBERS, null, allLines);
  }
}
