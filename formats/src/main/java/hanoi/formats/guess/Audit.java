package hanoi.formats.guess;

import hanoi.formats.read.WrittenMove;
import hanoi.formats.text.Memo;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ObjLongConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Hands on a region's moves, under one invariant: text that touches a move is played, or the answer
 * is malformed. Excused are a position, a table's header, and the task restated.
 */
final class Audit {

  /** Past this many, a text no longer counts as one before or after the moves. */
  private static final int MOST_WAITING = 8;

  private static final int MOST_WORDINGS = 4;

  final WordingColumns columns;
  final AuditFrame frame;
  private final Wording wording;
  private final WordingSentence model;
  private final AuditRules rules;
  private final AuditTask task;
  private final ObjLongConsumer<WrittenMove> player;
  private final Pattern usualShape;

  /** The model and the other frequent wordings of a move, each with the roles of its fields. */
  private final Map<Pattern, List<WordingLabel>> usualLines = new LinkedHashMap<>();

  private final Memo<@Nullable WrittenMove> usualMoves = new Memo<>(this::usualMove);

  /** Texts in other words. What they are depends on whether a usual move follows. */
  private final Deque<Region.Piece> waiting = new ArrayDeque<>();

  private boolean afterUsualMove;
  private long moves;

  /** The player gets each move and its line. */
  Audit(Wording wording, ObjLongConsumer<WrittenMove> player) {
    this.wording = wording;
    this.model = wording.model();
    this.columns = new WordingColumns(wording);
    this.rules = new AuditRules(wording);
    this.task = new AuditTask(wording, rules);
    this.frame = new AuditFrame(wording.given());
    this.player = player;
    this.usualShape = model.shape().pattern();
    Stream.concat(Stream.of(model), wording.frequent().stream().map(rules::asMove))
        .filter(Objects::nonNull)
        .limit(MOST_WORDINGS)
        .forEach(move -> usualLines.put(move.pattern(), columns.roles(move)));
  }

  /** Throws a {@link BadLine} at the first text that can be neither played nor skipped. */
  void readAll(Region region) {
    region.pieces().filter(piece -> !frame.takes(piece, moves > 0)).forEach(this::read);
    settleWaiting(0, false);
  }

  private void read(Region.Piece piece) {
    if (piece.kind() == Region.Kind.STUB) {
      throw piece.doubt("the list breaks off in %s");
    }
    WrittenMove usual = piece.isLong() ? null : usualMoves.parse(piece.head());
    if (usual != null) {
      playUsual(usual, piece);
    } else if (piece.isLong()) {
      readMovesIn(piece);
    } else {
      readUnusual(piece.with(wording.drawings().strip(piece.head())));
    }
  }

  private @Nullable WrittenMove usualMove(String line) {
    String text = wording.drawings().strip(line);
    for (Map.Entry<Pattern, List<WordingLabel>> usual : usualLines.entrySet()) {
      Matcher move = usual.getKey().matcher(text);
      if (move.matches()) {
        return columns.read(usual.getValue(), field -> move.group(field + 1));
      }
    }
    return null;
  }

  private void readUnusual(Region.Piece line) {
    WordingSentence text = wording.sentence(line.head());
    WordingTable header = WordingTable.of(line.head(), model.alphabet());
    if (line.kind() == Region.Kind.ITEM) {
      if (!text.kinds().equals(model.kinds())) {
        throw line.doubt("%s stands in the list, but is no move like the others");
      }
      settle(line, true);
    } else if (!header.equals(WordingTable.NONE)) {
      if (afterUsualMove && !header.equals(wording.drawings().table)) {
        throw line.doubt("%s begins a table with other columns");
      }
    } else if (task.isRestatedBy(text, moves) && !isPromptedMove(line)) {
      defer(line);
    } else if (!wording.drawings().contains(text)) {
      readMovesIn(line);
    }
  }

  /** As in "How many disks? A -> C", where no line end followed the user's input. */
  private boolean isPromptedMove(Region.Piece line) {
    return !afterUsualMove && Pattern.matches(".*[:?>][ \"']*+" + model.pattern(), line.text());
  }

  /** Plays the moves of the usual shape in a line, and audits the text around them. */
  private void readMovesIn(Region.Piece line) {
    List<WordingLabel> roles = columns.roles(model);
    Matcher move = usualShape.matcher(line.text());
    Matcher field = model.alphabet().field().matcher(line.text());
    int done = 0;
    for (; move.find() && move.end() - move.start() <= RegionSpan.LONGEST_HEAD; done = move.end()) {
      // Text without fields is that move's own words.
      if (field.region(done, move.start()).find()) {
        defer(line.with(line.text().subSequence(done, move.start())));
      }
      playUsual(columns.read(roles, place -> move.group(place + 1)), line);
    }
    defer(line.with(line.text().subSequence(done, line.text().length())));
  }

  private void defer(Region.Piece piece) {
    if (piece.isLong() && model.alphabet().field().matcher(piece.text()).find()) {
      throw piece.doubt("%s is no move, and too long to be skipped");
    }
    if (rules.touchesAMove(wording.sentence(piece.head()))) {
      waiting.add(piece);
    }
    settleWaiting(MOST_WAITING, afterUsualMove);
  }

  private void playUsual(WrittenMove move, Region.Piece piece) {
    settleWaiting(0, afterUsualMove);
    afterUsualMove = true;
    play(move, piece);
  }

  private void settleWaiting(int spared, boolean amongMoves) {
    while (waiting.size() > spared) {
      settle(waiting.remove(), amongMoves);
    }
  }

  /** Plays a text in other words, excuses it, or objects to it. */
  private void settle(Region.Piece piece, boolean amongMoves) {
    WordingSentence text = wording.sentence(piece.head());
    if (!amongMoves && task.isRestatedBy(text, moves)) {
      return;
    }
    WordingSentence move = rules.asMove(text);
    if (move == null || !(amongMoves || rules.hasLink(text))) {
      String stub = "%s starts like a move, but breaks off";
      String stranger = "%s names pegs, but is no move like the others";
      throw piece.doubt(rules.beginsAsAMove(text) ? stub : stranger);
    }
    play(columns.read(columns.roles(move), move.values()::get), piece);
  }

  private void play(WrittenMove move, Region.Piece piece) {
    moves++;
    player.accept(move, piece.line());
  }
}
