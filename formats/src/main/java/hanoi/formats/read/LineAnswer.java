package hanoi.formats.read;

import hanoi.core.Replay;
import hanoi.formats.read.Lines.Line;
import hanoi.formats.scan.BadLine;
import hanoi.formats.scan.Memo;
import hanoi.formats.scan.NumberedLines;
import hanoi.formats.scan.TextInput;
import hanoi.formats.template.Field;
import hanoi.formats.words.Alphabet;
import hanoi.formats.words.Words;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.UnaryOperator;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** An answer with a line per move. */
public final class LineAnswer implements Answer {
  private final Grammar grammar;
  private final Alphabet names;
  private final UnaryOperator<String> cleaner;
  private final UnaryOperator<String> hint;
  private final TextInput text;
  private final Lines lines;

  /** Null unless a move's line holds its step number, so that no line ever recurs. */
  private final @Nullable NumberedLines<WrittenMove> numbered;

  /** Whether a tidy line has the wording of the line before a case, or of the line after. */
  private final Memo<Boolean> fitsCaseLine;

  /** The number of moves that the header of the current case gives, if it gives one. */
  private OptionalLong announced = OptionalLong.empty();

  /** Whether the first header has been read, so that a further one would begin a second case. */
  private boolean caseOpened;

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
    this.text = text;
    this.lines = new Lines(text, this::parse);
    this.numbered =
        grammar.move().has(Field.STEP) ? new NumberedLines<>(text, this::parseMasked) : null;
    this.fitsCaseLine =
        new Memo<>(tidy -> fits(grammar.before(), tidy) || fits(grammar.after(), tidy));
  }

  @Override
  public void play(Case current) throws IOException {
    Map<Field, String> header = readCaseLine(grammar.before(), current);
    caseOpened = true;
    long headerLine = lines.number();
    announced = CaseFields.count(header.get(Field.MOVES));
    // The count can be held against the moves only after them.
    Map<Field, String> uncounted = new HashMap<>(header);
    uncounted.remove(Field.MOVES);
    facts(current).require(uncounted, headerLine);
    for (Line line = nextMove(current); line != null; line = nextMove(current)) {
      play(line, current.replay(), current.puzzle().start().pegs());
    }
    facts(current).require(header, headerLine);
    // An answer that breaks off is unfinished, and not malformed for lack of its last line.
    if (current.replay().solved() || lines.peek() != null) {
      facts(current).require(readCaseLine(grammar.after(), current), lines.number());
    }
  }

  private void play(Line line, Replay replay, int pegs) throws IOException {
    if (line.move() == null) {
      long step = replay.moves() + 1;
      String example = grammar.move().example(1, names.name(1), names.name(pegs), step);
      throw unexpected(line, "a move such as " + example);
    }
    line.move().playOn(replay, pegs, lines.number());
    lines.skip();
    if (numbered != null && !lines.hasPeeked()) {
      playNumbered(numbered, replay, pegs);
    }
  }

  /**
   * Plays on as long as each line is plainly the move with the next number. It stops at the goal,
   * where the case may end.
   */
  private void playNumbered(NumberedLines<WrittenMove> moves, Replay replay, int pegs)
      throws IOException {
    while (!replay.solved()) {
      Optional<WrittenMove> move = moves.peek(replay.moves() + 1);
      if (move.isEmpty()) {
        return;
      }
      move.get().playOn(replay, pegs, text.line());
      moves.skip();
    }
  }

  /** The line that should be the next move, unless the answer or the case ends there. */
  private @Nullable Line nextMove(Case current) throws IOException {
    if (current.moreMayFollow() && current.replay().solved() && endsAtTheGoal(current)) {
      return null;
    }
    Line line = lines.peek();
    return line == null || isBoundary(line, current) ? null : line;
  }

  /** Reaching the goal ends a case if nothing else would, or if the header's count says so. */
  private boolean endsAtTheGoal(Case current) {
    boolean unframed = grammar.before() == null && grammar.after() == null;
    return unframed || (announced.isPresent() && isFull(current));
  }

  /** Whether a line ends the case: as its last line or, where it has none, as the next header. */
  private boolean isBoundary(Line line, Case current) throws IOException {
    boolean opening = grammar.after() == null && current.moreMayFollow();
    LinePattern boundary = opening ? grammar.before() : grammar.after();
    if (boundary == null || !fitsCaseLine.parse(line.tidy())) {
      return false;
    }
    Map<Field, String> fields = boundary.match(line.tidy());
    if (fields == null || line.move() == null || !line.move().namesPegs()) {
      return fields != null;
    }
    // The line fits both a move and the boundary, so only its place can tell which it is.
    return opening ? isFull(current) : closes(current, facts(current).mismatch(fields) == null);
  }

  private boolean closes(Case current, boolean fieldsFit) throws IOException {
    Line following = lines.peekSecond();
    if (following == null || following.move() == null) {
      return fieldsFit || current.replay().solved();
    }
    return current.moreMayFollow() && fieldsFit && isFull(current);
  }

  /** Whether a case has the moves that its header announces, or else has reached the goal. */
  private boolean isFull(Case current) {
    Replay replay = current.replay();
    return announced.isPresent() ? replay.moves() == announced.getAsLong() : replay.solved();
  }

  private static CaseFields facts(Case current) {
    return new CaseFields(
        current.number(), current.puzzle().start().disks(), current.replay().moves());
  }

  private Map<Field, String> readCaseLine(@Nullable LinePattern pattern, Case current)
      throws IOException {
    if (pattern == null) {
      return Map.of();
    }
    Line line = lines.peek();
    Map<Field, String> fields = line == null ? null : pattern.match(line.tidy());
    if (fields == null) {
      CaseFields facts = facts(current);
      Number moves = facts.moves() > 0 ? (Number) facts.moves() : current.puzzle().plan().length();
      throw unexpected(
          line, "a line such as " + pattern.example(facts.number(), facts.disks(), moves));
    }
    lines.skip();
    return fields;
  }

  @Override
  public boolean goesOn() throws IOException {
    Line line = lines.peek();
    return line != null && (line.move() != null || fits(grammar.before(), line.tidy()));
  }

  @Override
  public void requireEnd() throws IOException {
    Line line = lines.peek();
    if (line != null) {
      throw unexpected(line, "the end of the answer");
    }
  }

  @Override
  public boolean showsSecondCase(Case failed) throws IOException {
    try {
      LinePattern header = grammar.before();
      if (header == null) {
        return SecondCase.startsOver(lines.peek(), failed);
      }
      return caseOpened && SecondCase.findsHeader(lines, header);
    } catch (BadLine lineTooLong) {
      return false;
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

  /** The move on a masked line, if the mark is its step and it cannot be a case's own line. */
  private Optional<WrittenMove> parseMasked(String masked) {
    String tidy = LinePattern.tidy(masked);
    Map<Field, String> fields = grammar.move().match(tidy);
    if (fields == null || fitsCaseLine.parse(tidy.replace(NumberedLines.MARK, '1'))) {
      return Optional.empty();
    }
    boolean stepIsMasked = StringUtils.contains(fields.remove(Field.STEP), NumberedLines.MARK);
    return stepIsMasked ? Optional.of(WrittenMove.of(fields, names)) : Optional.empty();
  }

  private static boolean fits(@Nullable LinePattern pattern, String tidy) {
    return pattern != null && pattern.match(tidy) != null;
  }

  private BadLine unexpected(@Nullable Line line, String expected) {
    String found =
        line == null
            ? "but the answer ends"
            : "found " + Words.quote(line.written().strip()) + hint.apply(line.written());
    return BadLine.misworded(lines.number(), "expected " + expected + ", " + found);
  }
}
