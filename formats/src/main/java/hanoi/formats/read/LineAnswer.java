package hanoi.formats.read;

import hanoi.core.Puzzle;
import hanoi.core.Replay;
import hanoi.formats.read.Lines.Line;
import hanoi.formats.text.Alphabet;
import hanoi.formats.text.BadLine;
import hanoi.formats.text.Field;
import hanoi.formats.text.TextInput;
import hanoi.formats.text.Words;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;

/** An answer with a line per move. */
public final class LineAnswer implements Answer {
  private final Grammar grammar;
  private final Alphabet names;
  private final UnaryOperator<String> cleaner;
  private final UnaryOperator<String> hint;
  private final Lines lines;

  /**
   * Each line goes through the cleaner first; the hint ends the message on one that does not fit.
   */
  public LineAnswer(
      TextInput text,
      Grammar grammar,
      Alphabet names,
      UnaryOperator<String> cleaner,
      UnaryOperator<String> hint) {
    this.grammar = grammar;
    this.names = names;
    this.cleaner = cleaner;
    this.hint = hint;
    this.lines = new Lines(text, this::parse);
  }

  @Override
  public void playCase(long number, Puzzle puzzle, Replay replay, boolean moreMayFollow)
      throws IOException {
    new Case(number, puzzle, replay, moreMayFollow).play();
  }

  /** One case while it is being read. */
  private final class Case {
    private final long number;
    private final Puzzle puzzle;
    private final Replay replay;
    private final boolean moreMayFollow;
    private long announced = -1;

    Case(long number, Puzzle puzzle, Replay replay, boolean moreMayFollow) {
      this.number = number;
      this.puzzle = puzzle;
      this.replay = replay;
      this.moreMayFollow = moreMayFollow;
    }

    void play() throws IOException {
      Map<Field, String> header = readCaseLine(grammar.before());
      long headerLine = lines.number();
      announced = NumberUtils.toLong(header.get(Field.MOVES), -1);
      // The count can be held against the moves only after them.
      Map<Field, String> uncounted = new HashMap<>(header);
      uncounted.remove(Field.MOVES);
      truth().require(uncounted, headerLine);
      for (Line line = nextMove(); line != null; line = nextMove()) {
        play(line);
      }
      truth().require(header, headerLine);
      // An answer that breaks off should be called unfinished, not malformed for lack of its last
      // line.
      if (replay.solved() || lines.peek() != null) {
        truth().require(readCaseLine(grammar.after()), lines.number());
      }
    }

    private void play(Line line) {
      int pegs = puzzle.start().pegs();
      if (line.move() == null) {
        throw misfit(
            line,
            "a move such as "
                + grammar.move().example(1, names.name(1), names.name(pegs), replay.moves() + 1));
      }
      line.move().playOn(replay, pegs, lines.number());
      lines.skip();
    }

    /** The line that should be the next move, unless the answer or the case ends there. */
    private @Nullable Line nextMove() throws IOException {
      // Reaching the goal ends a case if nothing else would, or if the header's count says so.
      boolean unframed = grammar.before() == null && grammar.after() == null;
      if (moreMayFollow && replay.solved() && (unframed || replay.moves() == announced)) {
        return null;
      }
      Line line = lines.peek();
      return line == null || isBoundary(line) ? null : line;
    }

    private boolean isBoundary(Line line) throws IOException {
      LinePattern boundary =
          grammar.after() == null && moreMayFollow ? grammar.before() : grammar.after();
      Map<Field, String> fields = boundary == null ? null : boundary.match(line.tidy());
      if (fields == null) {
        return false;
      }
      if (line.move() == null || !line.move().namesPegs()) {
        return true;
      }
      // The line fits both a move and the boundary, so only its place can tell which it is.
      return grammar.after() == null ? isDue() : closes(truth().objection(fields) == null);
    }

    private boolean closes(boolean saysTheTruth) throws IOException {
      Line following = lines.peekSecond();
      if (following == null || following.move() == null) {
        return saysTheTruth || replay.solved();
      }
      return moreMayFollow && saysTheTruth && isDue();
    }

    private boolean isDue() {
      return announced < 0 ? replay.solved() : replay.moves() == announced;
    }

    private CaseFields truth() {
      return new CaseFields(number, puzzle.start().disks(), replay.moves());
    }

    private Map<Field, String> readCaseLine(@Nullable LinePattern pattern) throws IOException {
      if (pattern == null) {
        return Map.of();
      }
      Line line = lines.peek();
      Map<Field, String> fields = line == null ? null : pattern.match(line.tidy());
      if (fields == null) {
        Number moves = replay.moves() > 0 ? (Number) replay.moves() : puzzle.plan().length();
        throw misfit(
            line, "a line such as " + pattern.example(number, puzzle.start().disks(), moves));
      }
      lines.skip();
      return fields;
    }
  }

  @Override
  public boolean goesOn() throws IOException {
    Line line = lines.peek();
    return line != null
        && (line.move() != null
            || (grammar.before() != null && grammar.before().match(line.tidy()) != null));
  }

  @Override
  public void requireEnd() throws IOException {
    Line line = lines.peek();
    if (line != null) {
      throw misfit(line, "the end of the answer");
    }
  }

  @Override
  public long line() {
    return lines.number();
  }

  private Line parse(String written) {
    String tidy = LinePattern.tidy(cleaner.apply(written));
    Map<Field, String> fields = grammar.move().match(tidy);
    return new Line(written, tidy, fields == null ? null : WrittenMove.of(fields, names));
  }

  private BadLine misfit(@Nullable Line line, String expected) {
    String found =
        line == null
            ? "but the answer ends"
            : "found " + Words.quote(line.written().strip()) + hint.apply(line.written());
    return BadLine.misworded(lines.number(), "expected " + expected + ", " + found);
  }
}
