package hanoi.formats.guess;

import hanoi.core.Puzzle;
import hanoi.formats.PegNames;
import hanoi.formats.text.Folding;
import hanoi.formats.text.Template;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What is known before an answer is read: the puzzle, and as much of the layout as was given. */
public final class Given {
  /** What stands for the disk and the step in the model of a template. */
  static final String DISK = "900001";

  static final String STEP = "900002";

  final Limits limits = new Limits();
  final Puzzle puzzle;
  final @Nullable Template line;
  final @Nullable LinePattern before;
  final @Nullable LinePattern after;
  private final List<Alphabet> alphabets;
  private final List<String> unusualNames;

  public Given(
      Puzzle puzzle,
      @Nullable PegNames names,
      @Nullable Template line,
      @Nullable LinePattern before,
      @Nullable LinePattern after) {
    this.puzzle = puzzle;
    this.line = line;
    this.before = before;
    this.after = after;
    this.alphabets = Alphabet.candidates(names, puzzle.start().pegs());
    this.unusualNames = alphabets.get(0).unusualWords();
  }

  List<Alphabet> alphabets() {
    return alphabets;
  }

  List<Lexer.Token> split(Phrase phrase) {
    return Lexer.split(phrase.text(), unusualNames);
  }

  Sentence sentence(Phrase phrase, Alphabet alphabet) {
    return Sentence.of(phrase, split(phrase), alphabet);
  }

  /** The given template, as a move from the first peg to the second. */
  @Nullable Sentence model(Alphabet alphabet) {
    if (line == null) {
      return null;
    }
    String move = line.fill(DISK, alphabet.words().get(0), alphabet.words().get(1), STEP);
    return sentence(new Phrase(0, Folding.normal(move), Phrase.Kind.LINE), alphabet);
  }
}
