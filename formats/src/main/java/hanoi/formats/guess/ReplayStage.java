package hanoi.formats.guess;

import static java.util.Objects.requireNonNull;

import hanoi.core.IllegalMoveException;
import hanoi.core.Replay;
import hanoi.core.Verdict;
import hanoi.formats.Finding;
import hanoi.formats.PegNames;
import hanoi.formats.text.BadLine;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Plays a passage's moves before the referee, once their shape is known. */
final class Trial {
  private final Given given;
  private final PegNames names;
  private final Replay replay;
  private final MoveFinder finder;
  private final Frame frame;
  private @Nullable Columns columns;
  private @Nullable Verdict fault;
  private long line;
  private long lastMoveLine;

  /** The lines that gave a move, and those that came too late to matter. */
  private long usedLines;

  /** Settles the columns by the sample, which must then be read like the rest. */
  Trial(Shape shape, List<Phrase> sample, Given given) {
    this.given = given;
    this.names = shape.alphabet().names();
    this.replay = new Replay(given.puzzle, names::name);
    this.finder = new MoveFinder(shape, given, this::play);
    this.frame = new Frame(given);
    try {
      columns = new Columns(shape, rows(shape, sample, given), given);
    } catch (BadLine e) {
      fault = fault(e);
    }
  }

  /** The fields of every move in the sample. */
  static List<List<String>> rows(Shape shape, List<Phrase> sample, Given given) {
    List<List<String>> rows = new ArrayList<>();
    MoveFinder finder = new MoveFinder(shape, given, rows::add);
    Frame frame = new Frame(given);
    for (Phrase phrase : sample) {
      try {
        if (!frame.takes(phrase, !rows.isEmpty())) {
          finder.read(phrase);
        }
      } catch (BadLine toldInItsTurn) {
        // An earlier move may be illegal, and the first bad line decides.
      }
    }
    return rows;
  }

  void read(Phrase phrase) {
    line = phrase.line();
    boolean used = true;
    try {
      used = fault != null || frame.takes(phrase, replay.moves() > 0) || finder.read(phrase);
    } catch (IllegalMoveException | BadLine e) {
      fault = fault(e);
    }
    if (used && line != lastMoveLine) {
      lastMoveLine = line;
      usedLines++;
    }
  }

  private void play(List<String> fields) {
    Limits.requirePieces(replay.moves(), line);
    requireNonNull(columns).move(fields).playOn(replay, given.puzzle.start().pegs(), line);
  }

  private Verdict fault(RuntimeException e) {
    return Faults.verdict(
        e,
        line,
        replay.moves(),
        given.puzzle.plan().length(),
        columns == null ? "" : columns.renumbering());
  }

  Finding finish(long allLines) {
    try {
      if (fault == null && replay.solved()) {
        frame.require(replay.moves(), line);
      }
    } catch (BadLine e) {
      fault = fault(e);
    }
    return new Finding(
        fault == null ? replay.verdict() : fault,
        replay.position(),
        names,
        columns == null ? null : columns.wording(),
        allLines - usedLines);
  }
}
