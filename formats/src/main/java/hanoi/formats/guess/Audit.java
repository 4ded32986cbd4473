package hanoi.formats.guess;

import hanoi.formats.Words;
import hanoi.formats.read.WrittenMove;
import hanoi.formats.text.BadLine;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ObjLongConsumer;

/**
 * Hands on a region's moves, under one invariant: text that touches a move is played, or the answer
 * is malformed. {@link AuditRules} says what touches one, and what is excused.
 */
final class Audit {

  /** Past this many, a text no longer counts as one before or after the moves. */
  private static final int MOST_WAITING = 8;

  private static final int MOST_KNOWN = 256;

  /** How much of a long line's part is read again with the next, as a move may begin in it. */
  private static final int MOST_CARRIED = 1000;

  private final Wording wording;
  private final AuditRules rules;
  private final AuditFrame frame;
  private final WordingColumns columns;
  private final ObjLongConsumer<WrittenMove> player;

  /** Texts in other words. What they are depends on whether a usual move follows. */
  private final Deque<WordingSentence> waiting = new ArrayDeque<>();

  /**
   * The usual moves so far, by their text: an answer without step numbers has few different ones.
   */
  private final Map<String, WrittenMove> known = new HashMap<>();

  private String carried = "";
  private boolean afterUsualMove;
  private long moves;

  /** The player gets each move and its line. */
  Audit(Wording wording, ObjLongConsumer<WrittenMove> player) {
    this.wording = wording;
    this.rules = new AuditRules(wording);
    this.frame = new AuditFrame(wording.given());
    this.columns = new WordingColumns(wording);
    this.player = player;
  }

  WordingColumns columns() {
    return columns;
  }

  AuditFrame frame() {
    return frame;
  }

  /** Throws a {@link BadLine} at the first text that can be neither played nor skipped. */
  void readAll(Region region) throws IOException {
    region.read(
        piece -> {
          read(new Region.Piece(piece.line(), carried + piece.text(), piece.kind()));
          return true;
        });
    while (!waiting.isEmpty()) {
      settle(waiting.remove(), false);
    }
  }

  private void read(Region.Piece piece) {
    carried = "";
    if (piece.kind() == Region.Kind.STUB) {
      throw new BadLine(
          piece.line(), "the list breaks off in " + Words.quote(piece.text().strip()));
    }
    if (frame.takes(piece, moves > 0)) {
      return;
    }
    WrittenMove seen = piece.kind() == Region.Kind.PART ? null : known.get(piece.text());
    if (seen == null) {
      readAnew(piece);
    } else {
      playUsual(seen, piece);
    }
  }

  private void readAnew(Region.Piece piece) {
    WordingSentence line = wording.sentence(piece);
    if (piece.kind() != Region.Kind.PART && rules.isUsual(line)) {
      WrittenMove move = columns.move(line);
      if (known.size() < MOST_KNOWN) {
        known.put(piece.text(), move);
      }
      playUsual(move, piece);
    } else if (piece.isInList()) {
      readItem(line);
    } else if (afterUsualMove && rules.isAnotherHeader(line)) {
      throw doubt(line, "begins a table with other columns");
    } else if (!rules.isPositionOrHeader(line)) {
      readLine(line);
    }
  }

  private void readItem(WordingSentence item) {
    if (!item.kinds().equals(wording.model().kinds())) {
      throw doubt(item, "stands in the list, but is no move like the others");
    }
    settle(item, true);
  }

  private void readLine(WordingSentence line) {
    List<WordingSentence> parts = line.around(wording.model().shape());
    if (parts.size() == 3
        && rules.couldBeTheTask(line)
        && (afterUsualMove || !rules.isPromptedMove(line))) {
      defer(line);
      return;
    }
    for (int i = 0; i + 1 < parts.size(); i += 2) {
      deferIfItHasFields(parts.get(i));
      playUsual(columns.move(parts.get(i + 1)), line.piece());
    }
    WordingSentence rest = parts.get(parts.size() - 1);
    if (line.piece().kind() == Region.Kind.PART) {
      int kept = 0;
      while (kept < rest.size()
          && line.piece().text().length() - rest.tokens().get(kept).start() > MOST_CARRIED) {
        kept++;
      }
      carried = rest.rest(kept).written();
      // A move may straddle the cut, so the text that is not carried is audited with all the rest.
      rest = kept == 0 ? rest.part(0, 0) : rest;
    }
    if (parts.size() == 1) {
      defer(rest);
    } else {
      deferIfItHasFields(rest);
    }
  }

  /** Beside a move, text without fields is that move's own words. */
  private void deferIfItHasFields(WordingSentence text) {
    if (!text.fields().isEmpty() && !rules.isPositionOrHeader(text)) {
      defer(text);
    }
  }

  private void defer(WordingSentence text) {
    if (rules.touchesAMove(text) || text.occurrences(wording.model().shape()).size() == 1) {
      waiting.add(text);
    }
    if (waiting.size() > MOST_WAITING) {
      settle(waiting.remove(), afterUsualMove);
    }
  }

  private void playUsual(WrittenMove move, Region.Piece piece) {
    while (!waiting.isEmpty()) {
      settle(waiting.remove(), afterUsualMove);
    }
    afterUsualMove = true;
    play(move, piece);
  }

  /** Plays a text in other words, excuses it, or objects to it. */
  private void settle(WordingSentence text, boolean amongMoves) {
    if (!amongMoves && rules.restatesTask(text, afterUsualMove ? moves : -1)) {
      return;
    }
    AuditRules.Ends ends = rules.ends(text);
    if (ends == null || !(amongMoves || rules.hasLink(text))) {
      throw doubt(
          text,
          rules.beginsAsAMove(text)
              ? "starts like a move, but breaks off"
              : "names pegs, but is no move like the others");
    }
    play(columns.move(text, ends.from(), ends.to()), text.piece());
  }

  private void play(WrittenMove move, Region.Piece piece) {
    moves++;
    player.accept(move, piece.line());
  }

  private static BadLine doubt(WordingSentence text, String why) {
    return new BadLine(text.piece().line(), Words.quote(text.written().strip()) + " " + why);
  }
}
