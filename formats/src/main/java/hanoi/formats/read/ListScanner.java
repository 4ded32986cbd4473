package hanoi.formats.read;

import hanoi.formats.text.TextInput;
import java.io.IOException;
import java.io.Reader;
import java.nio.CharBuffer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds the lists of moves in a text and feeds them to a parser. Each piece that it hands over ends
 * at a bracket or a line end, so the parser never takes text beyond its list, and the line is
 * known.
 */
final class JsonArrays extends Reader {
  private static final int MAX_PIECE = 200;

  /** What may stand between moves: no comment that is still open, or that could hide a move. */
  private static final Pattern PAUSE =
      Pattern.compile("(?:[\\s,]|/\\*[^\\[\\]]*?\\*/|(?:#|//)[^\\[\\]\\n]*\\n)*+");

  private final TextInput text;
  private final StringBuilder piece = new StringBuilder();
  private final StringBuilder sinceMove = new StringBuilder();
  private final StringBuilder firstProse = new StringBuilder();

  /** The start of the list, which was read to tell it from prose. */
  private CharBuffer head = CharBuffer.allocate(0);

  private long firstProseLine = 1;
  private long line;
  private long nextLine;
  private long lastWordsLine;
  private boolean brokeOff;

  JsonArrays(TextInput text) {
    this.text = text;
  }

  /** Skips prose, and tells what comes next. PROSE means that there was nothing else. */
  Bracket skipToArray(boolean emptyWillDo) throws IOException {
    brokeOff = false;
    Bracket found = Bracket.PROSE;
    boolean justAfterList = line > 0;
    while (text.peek() != TextInput.END) {
      line = text.line();
      nextLine = line;
      String next = text.peek() == '[' ? Bracket.readHead(text) : Character.toString(text.read());
      rememberProse(next);
      Bracket kind =
          next.charAt(0) == '[' ? kindOf(next, justAfterList, emptyWillDo) : Bracket.PROSE;
      if (kind == Bracket.LIST) {
        head = CharBuffer.wrap(next);
        return kind;
      }
      found = kind == Bracket.EMPTY ? kind : found;
      justAfterList &= next.isBlank() || next.equals(",");
      lastWordsLine = next.isBlank() ? lastWordsLine : text.line();
    }
    return found;
  }

  private Bracket kindOf(String start, boolean justAfterList, boolean emptyWillDo)
      throws IOException {
    Bracket kind = Bracket.of(start, text.peek());
    if (kind == Bracket.EMPTY) {
      // Amid words, as in int[][], it is the answer only for want of another.
      boolean alone = lastWordsLine < line && (text.peek() == '\n' || text.peek() == TextInput.END);
      return alone || emptyWillDo ? Bracket.LIST : kind;
    }
    // A list that was closed too early leaves its last moves outside.
    boolean strayMove = justAfterList && start.lastIndexOf('[') == 0 && start.contains(",");
    return strayMove ? Bracket.LIST : kind;
  }

  private void rememberProse(String next) {
    if (firstProse.isEmpty()) {
      firstProseLine = line;
    }
    boolean worthKeeping = firstProse.isEmpty() ? !next.isBlank() : line == firstProseLine;
    if (worthKeeping && firstProse.length() < MAX_PIECE) {
      firstProse.append(next);
    }
  }

  @Override
  public int read(char[] into, int offset, int length) throws IOException {
    // A code fence at the start of a line cuts a list off as the end of the text does.
    brokeOff = peek() == TextInput.END || (peek() == '`' && nextLine > line);
    if (brokeOff) {
      return -1;
    }
    line = nextLine;
    piece.setLength(0);
    int c;
    do {
      c = head.hasRemaining() ? head.get() : text.read();
      piece.append((char) c);
    } while ("[]\n".indexOf(c) < 0
        && piece.length() < Math.min(length, MAX_PIECE)
        && peek() != TextInput.END);
    nextLine += c == '\n' ? 1 : 0;
    if (sinceMove.length() <= TextInput.MAX_LINE) {
      sinceMove.append(piece);
    }
    piece.getChars(0, piece.length(), into, offset);
    return piece.length();
  }

  private int peek() throws IOException {
    return head.hasRemaining() ? head.charAt(0) : text.peek();
  }

  /** Notes that the parser stands between two moves. */
  void betweenMoves() {
    sinceMove.setLength(0);
  }

  /** Whether the parser asked for more of the list than there is. */
  boolean brokeOff() {
    return brokeOff;
  }

  /** The start of a move, a quote or a comment in which the list broke off, or nothing. */
  String unfinished() {
    Matcher pause = PAUSE.matcher(sinceMove);
    return sinceMove.substring(pause.lookingAt() ? pause.end() : 0).strip();
  }

  String lastPiece() {
    return piece.toString().strip();
  }

  /** The line of the last piece. */
  long line() {
    return line;
  }

  /** The start of the first line that was skipped, to say what stood in place of a list. */
  String firstProse() {
    return firstProse.toString().strip();
  }

  long firstProseLine() {
    return firstProseLine;
  }

  @Override
  public void close() {
    // The text goes on after the list.
  }
}
