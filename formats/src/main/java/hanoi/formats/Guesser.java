package hanoi.formats;

import hanoi.core.Puzzle;
import hanoi.core.Replay;
import hanoi.core.Verdict;
import hanoi.formats.guess.CaseLines;
import hanoi.formats.guess.GivenLines;
import hanoi.formats.guess.Guess;
import hanoi.formats.guess.PriorKnowledge;
import hanoi.formats.guess.Reading;
import hanoi.formats.read.Grammar;
import hanoi.formats.read.LinePattern;
import hanoi.formats.scan.BadLine;
import hanoi.formats.template.Template;
import hanoi.formats.words.Alphabet;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Checks answers in any wording, with prose around the moves. It chooses a reading by the look of
 * the text, never by whether that makes the answer right, and replays the moves as a {@link
 * Checker} does. In doubt the verdict is malformed. A guesser is immutable and safe to share.
 */
public final class Guesser {

  /**
   * The lines of our own formats. By these, the pegs are found even if one is named "from" or
   * "disk".
   */
  private static final List<Template> OUR_OWN = List.of(lineOf(Format.PEG), lineOf(Format.PLATE));

  private final @Nullable PegNames names;
  private final @Nullable Template line;
  private final @Nullable LinePattern before;
  private final @Nullable LinePattern after;

  /** One that guesses both the wording and the pegs' names. */
  public Guesser() {
    this(null, null, null, null);
  }

  private Guesser(
      @Nullable PegNames names,
      @Nullable Template line,
      @Nullable LinePattern before,
      @Nullable LinePattern after) {
    this.names = names;
    this.line = line;
    this.before = before;
    this.after = after;
  }

  private static Template lineOf(Format format) {
    return format.layout().templates().line();
  }

  /** For answers that call the pegs by these names. */
  public Guesser withPegNames(PegNames newNames) {
    return new Guesser(newNames, line, before, after);
  }

  /** For answers that word a move as this format does. */
  public Guesser withFormat(Format format) {
    format.requireCheckable();
    return new Guesser(names, lineOf(format), before, after);
  }

  /** For answers that word a move by this template; see {@link Layout#withLine}. */
  public Guesser withLine(String template) {
    Template move = Template.ofMove(template);
    Grammar.requireReadable(move, PegNames.NUMBERS.names());
    return new Guesser(names, move, before, after);
  }

  /** For answers that must have this line before their moves. */
  public Guesser withBefore(String template) {
    return new Guesser(names, line, Grammar.caseLine(Template.ofCase(template)), after);
  }

  /** For answers that must have this line after their moves. */
  public Guesser withAfter(String template) {
    return new Guesser(names, line, before, Grammar.caseLine(Template.ofCase(template)));
  }

  /** Reads an answer to one puzzle whole; past 64 MB, it is malformed. */
  public Finding examine(Puzzle puzzle, InputStream in) throws IOException {
    if (names != null) {
      names.requireAtLeast(puzzle.start().pegs());
    }
    Optional<Alphabet> alphabet = Optional.ofNullable(names).map(PegNames::alphabet);
    PriorKnowledge known = new PriorKnowledge(puzzle, alphabet, givenLines());
    try {
      return Guess.examine(known, new CaseLines(before, after), in)
          .map(Guesser::finding)
          .orElseGet(() -> Finding.unplayed(new Replay(puzzle).verdict(), puzzle.start()));
    } catch (BadLine e) {
      Verdict verdict = e.verdict(0, puzzle.plan().length());
      return Finding.unplayed(verdict, puzzle.start()).withHint(e.hint());
    }
  }

  private GivenLines givenLines() {
    if (line != null) {
      return GivenLines.required(line);
    }
    return names != null ? GivenLines.possible(OUR_OWN) : GivenLines.NONE;
  }

  private static Finding finding(Reading read) {
    PegNames used = new PegNames(read.names());
    return new Finding(
        read.verdict(), read.position(), used, read.wording(), read.skipped(), read.hint());
  }
}
