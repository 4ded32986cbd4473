package hanoi.formats.read;

import hanoi.core.Puzzle;
import hanoi.core.Replay;
import hanoi.formats.text.Alphabet;
import hanoi.formats.text.BadLine;
import hanoi.formats.text.Memo;
import hanoi.formats.text.TextInput;
import hanoi.formats.text.Words;
import java.io.IOException;
import java.util.Objects;
import java.util.function.UnaryOperator;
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

  private static final JsonFactory JSON =
      JsonFactory.builder()
          .enable(JsonReadFeature.ALLOW_TRAILING_COMMA, JsonReadFeature.ALLOW_SINGLE_QUOTES)
          .streamReadConstraints(
              StreamReadConstraints.builder().maxNumberLength(TextInput.MAX_LINE).build())
          .build();

  /** What a list may break off in: a move, a quotation or a comment. */
  private static final Pattern BEGINNING = Pattern.compile("(?s)\\[[^\\[\\]]{0,200}|[\"'#/].*");

  private static final int MAX_PROSE = 200;

  private final Alphabet names;
  private final UnaryOperator<String> hint;
  private final ListScanner scanner;
  private final Memo<WrittenMove> moves = new Memo<>(this::parse);

  /** The start of the first line that was skipped, to say what stood in place of a list. */
  private final StringBuilder firstProse = new StringBuilder();

  private long firstProseLine = 1;
  private long lastWordsLine;
  private long moveLine;
  private boolean afterList;

  public JsonAnswer(TextInput text, Alphabet names, UnaryOperator<String> hint) {
    this.hint = hint;
    this.names = names;
    this.scanner = new ListScanner(text::read);
  }

  @Override
  public void playCase(long number, Puzzle puzzle, Replay replay, boolean moreMayFollow)
      throws IOException {
    Bracket found = skipToList(moreMayFollow && replay.solved());
    if (found == Bracket.PROSE) {
      String prose = firstProse.toString().strip();
      throw BadLine.misworded(
          firstProseLine,
          "expected a JSON array of moves such as [[1,1,3]], "
              + (prose.isEmpty()
                  ? "but the answer ends"
                  : "found " + Words.quote(prose) + hint.apply(prose)));
    }
    if (found == Bracket.LIST) {
      playList(puzzle, replay);
    }
  }

  private void playList(Puzzle puzzle, Replay replay) throws IOException {
    scanner.read();
    int commas = 0;
    for (ListScanner.Item item = scanner.nextItem(); item != null; item = scanner.nextItem()) {
      moveLine = item.line();
      if (item.whole() && item.commas() == commas) {
        moves.parse(item.text()).playOn(replay, puzzle.start().pegs(), moveLine);
      } else if (item.whole() || !BEGINNING.matcher(item.text()).matches()) {
        throw misfit(item.text());
      } else if (replay.solved()) {
        // A list that breaks off is judged by its whole moves, but what it hides may undo them.
        throw new BadLine(moveLine, "the list breaks off in " + Words.quote(item.text().strip()));
      }
      commas = 1;
    }
    if (scanner.closer() != ']' && scanner.closer() != TextInput.END) {
      throw misfit(Character.toString(scanner.closer()));
    }
    afterList = true;
  }

  /** Gives LIST at one, and else EMPTY if there was an empty list amid words, as in int[][]. */
  private Bracket skipToList(boolean emptyWillDo) throws IOException {
    Bracket found = Bracket.PROSE;
    while (scanner.peek() != TextInput.END) {
      moveLine = scanner.line();
      Bracket bracket = scanner.bracket();
      // A list that was closed too early leaves its last moves outside.
      boolean stray = afterList && bracket == Bracket.ROW;
      boolean answer =
          bracket == Bracket.EMPTY
              && (emptyWillDo || (lastWordsLine < moveLine && scanner.isAloneOnLine()));
      if (bracket == Bracket.LIST || stray || answer) {
        return Bracket.LIST;
      }
      found = bracket == Bracket.EMPTY ? bracket : found;
      skipProse(bracket);
    }
    return found;
  }

  private void skipProse(Bracket bracket) throws IOException {
    char c = (char) scanner.peek();
    firstProseLine = firstProse.isEmpty() ? moveLine : firstProseLine;
    if (moveLine == firstProseLine
        && firstProse.length() < MAX_PROSE
        && (c > ' ' || !firstProse.isEmpty())) {
      firstProse.append(c);
    }
    if (bracket == Bracket.POSITION) {
      scanner.skipList();
    } else {
      scanner.read();
    }
    afterList &= c <= ' ' || c == ',';
    lastWordsLine = c > ' ' ? scanner.line() : lastWordsLine;
  }

  private WrittenMove parse(String item) {
    try (JsonParser parser = JSON.createParser(ObjectReadContext.empty(), item)) {
      require(parser.nextToken() == JsonToken.START_ARRAY, parser);
      String disk = readWord(parser);
      require(Words.number(disk).isPresent(), parser);
      WrittenMove move = new WrittenMove(null, disk, readWord(parser), readWord(parser), names);
      require(parser.nextToken() == JsonToken.END_ARRAY, parser);
      return move;
    } catch (JacksonException e) {
      throw misfit(item);
    }
  }

  private String readWord(JsonParser parser) {
    JsonToken token = parser.nextToken();
    require(token == JsonToken.VALUE_NUMBER_INT || token == JsonToken.VALUE_STRING, parser);
    return parser.getString();
  }

  private void require(boolean fits, JsonParser parser) {
    if (!fits) {
      throw misfit(Objects.toString(parser.getString(), ""));
    }
  }

  private BadLine misfit(String found) {
    return BadLine.misworded(
        moveLine,
        "expected moves as [disk,from,to] inside one array, found " + Words.quote(found.strip()));
  }

  @Override
  public boolean goesOn() throws IOException {
    return skipToList(false) == Bracket.LIST;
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
