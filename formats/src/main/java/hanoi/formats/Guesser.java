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
import hanoi.formats.text.BadInputException;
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

  /** A guesser that is told nothing, and so guesses both the wording and the pegs' names. */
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

  /**
   * Says what the answers call the pegs.
   *
   * @param newNames their names
   * @return a copy of this guesser that knows it
   */
  public Guesser withPegNames(PegNames newNames) {
    return new Guesser(newNames, line, before, after);
  }

  /**
   * Says that the answers word a move as a format does.
   *
   * @param format that format
   * @return a copy of this guesser that knows it
   * @throws BadInputException if the format cannot be checked
   */
  public Guesser withFormat(Format format) {
    format.requireCheckable();
    return new Guesser(names, lineOf(format), before, after);
  }

  /**
   * Says how the answers word a move.
   *
   * @param template the line of a move, as for {@link Layout#withLine}
   * @return a copy of this guesser that knows it
   * @throws BadInputException if the template has an unknown field, or cannot be read back
   */
  public Guesser withLine(String template) {
    Template move = Template.ofMove(template);
    Grammar.requireReadable(move, PegNames.NUMBERS.names());
    return new Guesser(names, move, before, after);
  }

  /**
   * Requires a line before the moves.
   *
   * @param template that line, as for {@link Layout#withBefore}
   * @return a copy of this guesser that knows it
   * @throws BadInputException if the template has an unknown field, or cannot be read back
   */
  public Guesser withBefore(String template) {
    return new Guesser(names, line, Grammar.caseLine(Template.ofCase(template)), after);
  }

  /**
   * Requires a line after the moves.
   *
   * @param template that line, as for {@link Layout#withAfter}
   * @return a copy of this guesser that knows it
   * @throws BadInputException if the template has an unknown field, or cannot be read back
   */
  public Guesser withAfter(String template) {
    return new Guesser(names, line, before, Grammar.caseLine(Template.ofCase(template)));
  }

  /**
   * Judges an answer to one puzzle. The answer is read whole, and is malformed if it has more than
   * 64 MB.
   *
   * @param puzzle what was asked
   * @param in the answer, in UTF-8 or in UTF-16 with a byte-order mark; it is not closed
   * @return the verdict, whatever the answer holds, and how the answer was read
   * @throws IOException if the stream cannot be read
   * @throws BadInputException if the puzzle has more pegs than there are given names
   */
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
