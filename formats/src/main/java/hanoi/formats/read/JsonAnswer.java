package hanoi.formats.read;

import hanoi.core.Replay;
import hanoi.formats.scan.BadLine;
import hanoi.formats.scan.JsonText;
import hanoi.formats.scan.TextInput;
import hanoi.formats.template.Field;
import hanoi.formats.words.Alphabet;
import hanoi.formats.words.Folding;
import hanoi.formats.words.Words;
import java.io.IOException;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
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

  /** The number of characters that is enough to tell a list from the brackets of prose. */
  private static final int HEAD = 400;

  /**
   * The start of a list of moves, or of what was meant as one; but not [[1]] or [[disk, from, to]].
   */
  private static final Pattern LIST =
      Pattern.compile(
          "\\[\\s*+(?:\\[(?!\\d++]]|[\\s\\[]*+(?!null)\\p{L}[\\p{L},_ ]*+(?!\\d))|[({`]|#(?!\\d)|/[/*]|$)");

  /** A move or the beginning of one, and the array if only a comma parts them. */
  private static final Pattern MOVE =
      Pattern.compile("(\\[\\s*+\\d++\\s*+,[^\\[\\]]*+]?)(\\s*+,\\s*+\\[\\s*+\\[)?");

  private static final Pattern EMPTY = Pattern.compile("\\[\\s*+]");

  private final TextInput text;
  private final Alphabet names;
  private final UnaryOperator<String> hint;
  private long moveLine = 1;
  private long lastListLine;

  /** A reader of one answer. The hint ends the message on an answer without a list. */
  public JsonAnswer(TextInput text, Alphabet names, UnaryOperator<String> hint) {
    this.text = text;
    this.names = names;
    this.hint = hint;
  }

  @Override
  public void play(Case next) throws IOException {
    while (text.peek() == ' ' || text.peek() == '\n') {
      text.read();
    }
    long line = text.line();
    String first = Folding.normal(text.ahead(HEAD).lines().findFirst().orElse(""));
    if (!skipToList(next.replay().solved())) {
      String found = first.isEmpty() ? "but the answer ends" : "found " + Words.quote(first);
      String expected = "expected a JSON array of moves such as [[1,1,3]], ";
      throw BadLine.misworded(line, expected + found + hint.apply(first));
    }
    playList(next.puzzle().start().pegs(), next.replay());
    lastListLine = text.line();
  }

  private void playList(int pegs, Replay replay) throws IOException {
    long above = text.line() - 1;
    // A code fence cuts a list off too.
    JsonText list = new JsonText(() -> text.peek() == '`' ? TextInput.END : text.read(), ']');
    try (JsonParser parser = JSON.createParser(ObjectReadContext.empty(), list)) {
      parser.nextToken();
      while (parser.nextToken() != JsonToken.END_ARRAY) {
        moveLine = above + parser.currentTokenLocation().getLineNr();
        require(parser.isExpectedStartArrayToken(), parser);
        Map<Field, String> move =
            Map.of(Field.DISK, word(parser), Field.FROM, word(parser), Field.TO, word(parser));
        require(parser.nextToken() == JsonToken.END_ARRAY, parser);
        WrittenMove.of(move, names).playOn(replay, pegs, moveLine);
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

  private String word(JsonParser parser) {
    JsonToken token = parser.nextToken();
    require(token == JsonToken.VALUE_NUMBER_INT || token == JsonToken.VALUE_STRING, parser);
    return parser.getString();
  }

  private void require(boolean fits, JsonParser parser) {
    if (!fits) {
      throw unexpected(parser.getString());
    }
  }

  private BadLine unexpected(String found) {
    return BadLine.misworded(
        moveLine, "expected moves as [disk,from,to] inside one array, found " + Words.quote(found));
  }

  /** Skips prose, and tells whether a list follows it. */
  private boolean skipToList(boolean emptyWillDo) throws IOException {
    boolean bare = true;
    for (int previous = 0, inner = 0; text.peek() != TextInput.END; previous = text.read()) {
      bare = previous == '\n' || (bare && (previous <= ' ' || previous == ','));
      // The brackets within a position are skipped with it.
      if (text.peek() == '[' && previous != '\\' && inner-- <= 0) {
        String head = Folding.plain(text.ahead(HEAD));
        inner = ListedPosition.stacksAtStartOf(head);
        if (inner == 0 && opensList(head, bare, emptyWillDo)) {
          return true;
        }
      }
    }
    return false;
  }

  /**
   * A sentence may quote a move. One that has no words before it, or that stands beside the array,
   * was left outside by mistake.
   */
  private boolean opensList(String head, boolean bare, boolean emptyWillDo) {
    moveLine = text.line();
    Matcher move = MOVE.matcher(head);
    if (move.lookingAt() && (bare || moveLine == lastListLine || move.group(2) != null)) {
      throw unexpected(move.group(1));
    }
    return LIST.matcher(head).lookingAt()
        || ((bare || emptyWillDo) && EMPTY.matcher(head).lookingAt());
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
