package hanoi.formats;

import hanoi.formats.read.Answer;
import hanoi.formats.read.CsvRows;
import hanoi.formats.read.Grammar;
import hanoi.formats.read.JsonAnswer;
import hanoi.formats.read.LineAnswer;
import hanoi.formats.read.LinePattern;
import hanoi.formats.scan.TextInput;
import hanoi.formats.template.Field;
import hanoi.formats.template.Template;
import hanoi.formats.template.Templates;
import hanoi.formats.words.Alphabet;
import hanoi.formats.write.BoardWriter;
import hanoi.formats.write.LineTable;
import hanoi.formats.write.LineWriter;
import hanoi.formats.write.MoveSource;
import hanoi.formats.write.MoveWriter;
import hanoi.formats.write.NumberedWriter;
import hanoi.formats.write.OutputBuffer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * What a format is beyond its three templates. All that differs between such formats is decided
 * here, so a format that templates cannot describe takes a new constant and its cases.
 */
enum Syntax {
  /** Lines that the templates describe in full. */
  LINES,

  /** Rows, which a spreadsheet may have saved in its own way. */
  CSV,

  /** An array, whose line breaks mean nothing. */
  JSON,

  /** Lines with a picture of the position after each. */
  BOARD;

  /** Whether a user may replace the templates. */
  boolean takesTemplates() {
    return this == LINES;
  }

  boolean drawsPositions() {
    return this == BOARD;
  }

  /** A peg's name as it stands in a move's line. */
  String spell(String pegName) {
    boolean needsQuotes = this == JSON && !pegName.matches("0|[1-9][0-9]*");
    return needsQuotes ? '"' + pegName + '"' : pegName;
  }

  /** The writer for moves in this template, whose lines the table holds. */
  MoveWriter writer(Template line, LineTable lines, OutputBuffer buffer, MoveSource source) {
    return switch (this) {
      case BOARD -> new BoardWriter(lines, buffer, source.solver());
      case JSON -> new LineWriter(lines, buffer, source, ",");
      case LINES, CSV ->
          line.fields().contains(Field.STEP)
              ? new NumberedWriter(lines, buffer, source.solver())
              : new LineWriter(lines, buffer, source, "");
    };
  }

  /**
   * The reader of one answer.
   *
   * @param hint gives the end of the message on a line that does not fit
   */
  Answer reader(TextInput text, Grammar grammar, Alphabet names, UnaryOperator<String> hint) {
    return switch (this) {
      case LINES -> new LineAnswer(text, grammar, names, line -> line, hint);
      case CSV -> new LineAnswer(text, grammar, names, new CsvRows()::clean, hint);
      case JSON -> new JsonAnswer(text, names, hint);
      case BOARD -> throw new IllegalStateException("no layout gives a checker for a board");
    };
  }

  /** Whether an answer in these templates could begin with a line, which is tidy and folded. */
  boolean couldBeginWith(String line, Templates templates) {
    if (this == JSON) {
      return line.startsWith("[") || line.startsWith("```json");
    }
    return Stream.concat(Stream.ofNullable(templates.before()), Stream.of(templates.line()))
        .map(template -> new LinePattern(template, PegNames.NUMBERS.names()))
        .anyMatch(pattern -> pattern.fitsWithKnownPegs(line));
  }
}
