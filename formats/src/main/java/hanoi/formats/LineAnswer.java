package hanoi.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import hanoi.core.Puzzle;
import hanoi.core.Replay;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;

/** An answer with a line per move. */
final class LineAnswer implements Answer {
  private static final int MAX_REMEMBERED_LINES = 4096;
  private static final int MAX_REMEMBERED_LENGTH = 256;

  private record Line(String written, String tidy, @Nullable WrittenMove move) {}

  private final Layout layout;
  private final Grammar grammar;
  private final TextInput text;

  /** The line table in reverse: an answer is the same few lines over and over, each parsed once. */
  private final Map<String, Line> seen = new HashMap<>();

  private @Nullable Line next;
  private long lineNumber;

  LineAnswer(Layout layout, Grammar grammar, TextInput text) {
    this.layout = layout;
    this.grammar = grammar;
    this.text = text;
  }

  @Override
  public void playCase(long number, Puzzle puzzle, Replay replay, boolean moreMayFollow)
      throws IOException {
    Map<String, String> header = readCaseLine(grammar.before(), number, puzzle);
    long headerLine = lineNumber;
    LinePattern boundary =
        grammar.after() == null && moreMayFollow ? grammar.before() : grammar.after();
    long announced = NumberUtils.toLong(header.get("moves"), -1);
    boolean open = true;
    while (open) {
      open =
          !(moreMayFollow && endsAtGoal(replay, announced))
              && playMove(replay, puzzle.start().pegs(), boundary);
    }
    requireField(header, "moves", replay.moves(), headerLine);
    // An answer that breaks off is unfinished; that it also lacks its last line is no news.
    if (replay.solved() || peek() != null) {
      Map<String, String> footer = readCaseLine(grammar.after(), number, puzzle);
      requireField(footer, "moves", replay.moves(), lineNumber);
    }
  }

  /** Reaching the goal ends a case if nothing else would, or if the header's count says so. */
  private boolean endsAtGoal(Replay replay, long announced) {
    boolean unframed = grammar.before() == null && grammar.after() == null;
    return replay.solved() && (unframed || replay.moves() == announced);
  }

  /** Plays the next line, unless the answer or the case ends there. */
  private boolean playMove(Replay replay, int pegs, @Nullable LinePattern boundary)
      throws IOException {
    Line line = peek();
    if (line == null || isBoundary(line, boundary, replay)) {
      return false;
    }
    if (line.move() == null) {
      throw misfit(
          line,
          "a move such as " + Words.quote(new String(layout.moveLine(1, 1, pegs), UTF_8).strip()));
    }
    line.move().playOn(replay, pegs);
    next = null;
    return true;
  }

  /** A line that could be a move as well is the boundary only once the goal is reached. */
  private static boolean isBoundary(Line line, @Nullable LinePattern boundary, Replay replay) {
    return boundary != null
        && (line.move() == null || replay.solved())
        && boundary.match(line.tidy()) != null;
  }

  private Map<String, String> readCaseLine(
      @Nullable LinePattern pattern, long number, Puzzle puzzle) throws IOException {
    if (pattern == null) {
      return Map.of();
    }
    Line line = peek();
    Map<String, String> fields = line == null ? null : pattern.match(line.tidy());
    if (fields == null) {
      throw misfit(line, "the line " + pattern);
    }
    next = null;
    requireField(fields, "case", number, lineNumber);
    requireField(fields, "disks", puzzle.start().disks(), lineNumber);
    return fields;
  }

  private static void requireField(Map<String, String> fields, String name, long value, long line) {
    String written = fields.get(name);
    if (written != null && NumberUtils.toLong(written, -1) != value) {
      String truth =
          switch (name) {
            case "case" -> "a wrong case number: this is case " + value;
            case "disks" -> "a wrong count: the puzzle has " + Words.count(value, "disk");
            default -> "a wrong count: the answer lists " + Words.count(value, "move");
          };
      throw new BadInputException(line, Words.quote(written) + " is " + truth);
    }
  }

  @Override
  public boolean goesOn() throws IOException {
    Line line = peek();
    return line != null
        && (line.move() != null
            || (grammar.before() != null && grammar.before().match(line.tidy()) != null));
  }

  @Override
  public void requireEnd() throws IOException {
    Line line = peek();
    if (line != null) {
      throw misfit(line, "the end of the answer");
    }
  }

  @Override
  public long line() {
    return lineNumber;
  }

  /** The next line that is not blank, or null at the end. */
  private @Nullable Line peek() throws IOException {
    while (next == null) {
      lineNumber = text.line();
      String written = text.readLine();
      if (written == null) {
        return null;
      }
      Line line = seen.get(written);
      line = line == null ? parse(written) : line;
      next = line.tidy().isEmpty() ? null : line;
    }
    return next;
  }

  private Line parse(String written) {
    String tidy =
        LinePattern.tidy(layout.format() == Format.CSV ? withPlainCommas(written) : written);
    Map<String, String> fields = grammar.move().match(tidy);
    WrittenMove move =
        fields == null
            ? null
            : new WrittenMove(
                fields.get("disk"),
                requireNonNull(fields.get("from")),
                requireNonNull(fields.get("to")),
                layout.names());
    Line line = new Line(written, tidy, move);
    if (written.length() <= MAX_REMEMBERED_LENGTH) {
      if (seen.size() == MAX_REMEMBERED_LINES) {
        seen.clear();
      }
      seen.put(written, line);
    }
    return line;
  }

  /** Undoes what spreadsheets do: quotes, other separators, empty outer cells and a "sep=" line. */
  private static String withPlainCommas(String row) {
    String cells = StringUtils.replaceChars(StringUtils.stripEnd(row, null), ";\t\"", ",,");
    String plain = StringUtils.strip(Words.fold(cells), ", ").replaceAll(" ?, ?", ",");
    return plain.equals("sep=") ? "" : plain;
  }

  private BadInputException misfit(@Nullable Line line, String expected) {
    String found =
        line == null
            ? "but the answer ends"
            : "found "
                + Words.quote(line.written().strip())
                + Lookalike.hint(line.written(), layout.format());
    return new BadInputException(lineNumber, "expected " + expected + ", " + found);
  }
}
