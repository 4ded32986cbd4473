package hanoi.formats.read;

import hanoi.core.Puzzle;
import hanoi.core.Replay;
import hanoi.formats.text.Alphabet;
import hanoi.formats.text.BadLine;
import hanoi.formats.text.Folding;
import hanoi.formats.text.TextInput;
import hanoi.formats.text.Words;
import java.io.IOException;
import java.util.function.UnaryOperator;
import org.apache.commons.lang3.StringUtils;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;

/** An answer that is an array of {@code [disk, from, to]} per case, with any prose around it. */
public final class JsonAnswer implements Answer {
  private static final StreamReadConstraints LIMITS =
      StreamReadConstraints.builder()
          .maxNumberLength(TextInput.MAX_LINE)
          .maxStringLength(TextInput.MAX_LINE)
          .build();
  private static final JsonFactory JSON =
      JsonFactory.builder()
          .enable(JsonReadFeature.ALLOW_TRAILING_COMMA, JsonReadFeature.ALLOW_SINGLE_QUOTES)
          .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_YAML_COMMENTS)
          .streamReadConstraints(LIMITS)
          .build();

  private final TextInput text;
  private final Alphabet names;
  private final UnaryOperator<String> hint;
  private long moveLine = 1;

  /** Whether an empty list has stood amid words, as in "moves = []" or "int[][]". */
  private boolean sawEmpty;

  /** The hint ends the message on an answer without a list. */
  public JsonAnswer(TextInput text, Alphabet names, UnaryOperator<String> hint) {
    this.text = text;
    this.names = names;
    this.hint = hint;
  }

  @Override
  public void playCase(long number, Puzzle puzzle, Replay replay, boolean moreMayFollow)
      throws IOException {
    while (text.peek() == ' ' || text.peek() == '\n') {
      text.read();
    }
    long line = text.line();
    String first = Folding.normal(text.ahead(Bracket.HEAD).lines().findFirst().orElse(""));
    sawEmpty = false;
    if (skipToList(moreMayFollow && replay.solved())) {
      playList(puzzle.start().pegs(), replay);
    } else if (!sawEmpty) {
      String found =
          first.isEmpty()
              ? "but the answer ends"
              : "found " + Words.quote(first) + hint.apply(first);
      throw BadLine.misworded(line, "expected a JSON array of moves such as [[1,1,3]], " + found);
    }
  }

  private void playList(int pegs, Replay replay) throws IOException {
    long above = text.line() - 1;
    JsonText list = new JsonText(() -> atEnd() ? TextInput.END : text.read(), ']');
    try (JsonParser parser = JSON.createParser(ObjectReadContext.empty(), list)) {
      parser.nextToken();
      while (parser.nextToken() != JsonToken.END_ARRAY) {
        moveLine = above + parser.currentTokenLocation().getLineNr();
        require(parser.isExpectedStartArrayToken(), parser);
        WrittenMove move = new WrittenMove(null, word(parser), word(parser), word(parser), names);
        require(parser.nextToken() == JsonToken.END_ARRAY, parser);
        move.playOn(replay, pegs, moveLine);
      }
    } catch (JacksonException e) {
      String reason = JsonText.reason(e);
      // A list that breaks off is unfinished. It is never accepted: its rest might undo the goal.
      boolean broken = reason.contains("end-of-input");
      if (!broken || replay.solved()) {
        throw BadLine.misworded(moveLine, broken ? "the list breaks off" : reason);
      }
    }
  }

  /** A code fence cuts a list off too. */
  private boolean atEnd() throws IOException {
    return text.peek() == '`';
  }

  private String word(JsonParser parser) {
    JsonToken token = parser.nextToken();
    require(token == JsonToken.VALUE_NUMBER_INT || token == JsonToken.VALUE_STRING, parser);
    return parser.getString();
  }

  private void require(boolean fits, JsonParser parser) {
    if (!fits) {
      throw misfit(parser.getString());
    }
  }

  private BadLine misfit(String found) {
    return BadLine.misworded(
        moveLine, "expected moves as [disk,from,to] inside one array, found " + Words.quote(found));
  }

  /** Passes prose, and tells whether a list follows it. An empty one must begin its line. */
  private boolean skipToList(boolean emptyWillDo) throws IOException {
    int previous = text.atLineStart() ? '\n' : ' ';
    for (int c = text.peek(); c != TextInput.END; previous = text.read(), c = text.peek()) {
      if (c == '[' && previous != '\\') {
        moveLine = text.line();
        String head = Folding.plain(text.ahead(Bracket.HEAD));
        Bracket bracket = Bracket.of(head);
        if (bracket == Bracket.LIST
            || (bracket == Bracket.EMPTY && (emptyWillDo || previous == '\n'))) {
          return true;
        } else if (bracket == Bracket.MOVE) {
          throw misfit(head.substring(0, bracket.length(head)));
        }
        sawEmpty |= bracket == Bracket.EMPTY;
        for (int closers = StringUtils.countMatches(head.substring(0, bracket.length(head)), ']');
            closers > 1; ) {
          closers -= text.read() == ']' ? 1 : 0;
        }
      }
    }
    return false;
  }

  @Override
  public boolean goesOn() throws IOException {
    return skipToList(false);
  }

  @Override
  public void requireEnd() throws IOException {
    if (goesOn()) {
      throw BadLine.misworded(moveLine, "expected one array, found a second");
    }
  }

  @Override
  public long line() {
    return moveLine;
  }
}
