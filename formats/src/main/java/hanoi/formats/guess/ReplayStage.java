package hanoi.formats.guess;

import hanoi.core.IllegalMoveException;
import hanoi.core.Puzzle;
import hanoi.core.Replay;
import hanoi.core.Verdict;
import hanoi.formats.read.Faults;
import hanoi.formats.read.WrittenMove;
import hanoi.formats.text.Alphabet;
import hanoi.formats.text.BadLine;
import hanoi.formats.text.Hint;

/** Plays the moves that the audit hands on before the referee. The first bad line decides. */
final class ReplayStage {

  private final Puzzle puzzle;
  private final Alphabet names;
  private final Replay replay;
  private final Audit audit;
  private long line;
  private long usedLines;

  ReplayStage(Wording wording) {
    this.puzzle = wording.given().puzzle();
    this.names = wording.model().alphabet().names();
    this.replay = new Replay(puzzle, names::name);
    this.audit = new Audit(wording, this::play);
  }

  Reading play(Region region, long allLines) {
    Verdict verdict;
    Hint hint = null;
    try {
      audit.readAll(region);
      if (replay.solved()) {
        audit.frame.require(replay.moves(), line);
      }
      verdict = replay.verdict();
    } catch (IllegalMoveException | BadLine e) {
      String note = audit.columns.renumbering();
      verdict = Faults.verdict(e, line, replay.moves(), puzzle.plan().length(), note);
      hint = Faults.hint(e);
      // The lines after a fault come too late to matter, and do not count as skipped.
      long faultyLine = verdict.line();
      region.pieces().map(Region.Piece::line).filter(at -> at >= faultyLine).forEach(this::use);
    }
    long skipped = Math.max(0, allLines - usedLines - audit.frame.lines());
    return new Reading(verdict, replay.position(), names, audit.columns.template(), skipped, hint);
  }

  private void play(WrittenMove move, long lineOfMove) {
    use(lineOfMove);
    move.playOn(replay, puzzle.start().pegs(), line);
  }

  private void use(long number) {
    usedLines += number > line ? 1 : 0;
    line = Math.max(line, number);
  }
}
