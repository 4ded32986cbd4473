package hanoi.formats.guess;

import hanoi.core.Position;
import hanoi.core.Replay;
import hanoi.core.Verdict;
import hanoi.formats.read.BadMove;
import hanoi.formats.read.WrittenMove;
import hanoi.formats.scan.BadLine;
import hanoi.formats.template.Field;
import hanoi.formats.text.Hint;
import java.util.Map;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** Plays the block of an answer. Each text of it is a move, is plainly none, or is a fault. */
final class Playback {
  private static final String OTHER_WORDS = "may be a move, but is not worded like the others";

  private final PriorKnowledge known;
  private final Wording usual;
  private final Sentence model;
  private final Replay replay;

  /** The line of the latest move. */
  private long line = Verdict.NO_LINE;

  private long linesPlayed;

  /** False once a failure could be our misreading, and not the answer's fault. */
  private boolean proven;

  /** Whether each step number so far must have been that of its move. */
  private boolean stepsCountOn;

  /** A text since the first move that names pegs. No move may follow it. */
  private @Nullable Entry unclear;

  /** The latest move, if it could be a remark. It may not be the last. */
  private @Nullable Entry unsure;

  Playback(Wording usual) {
    this.usual = usual;
    this.model = usual.model();
    this.known = model.known();
    this.replay = new Replay(known.puzzle(), model.naming().names()::name);
    // One sentence proves no wording, since any sentence may happen to name two pegs.
    boolean wordingIsSure = usual.count() > 1 || model.has(Trait.TERSE) || known.disks() == 1;
    this.stepsCountOn = wordingIsSure;
    this.proven = wordingIsSure && !usual.diskIsInDoubt();
  }

  /**
   * The verdict on an answer whose moves are all legal.
   *
   * @throws Fault at an illegal move, or at a text that is unclear
   */
  Verdict playAll(Block answer, CaseLines around) {
    long first = answer.firstLine(model);
    answer
        .entries()
        .filter(entry -> !around.takes(entry.span(), hasBegun()) && entry.line() >= first)
        .forEach(this::read);
    if (unsure != null) {
      throw unsure.badLine(OTHER_WORDS);
    }
    Verdict verdict = replay.verdict();
    if (!replay.solved()) {
      if (!proven) {
        throw misread(verdict.reason());
      }
      return verdict;
    }
    if (answer.kind() == Block.Kind.LIST && !answer.closed()) {
      throw new BadLine(line, "the list breaks off");
    }
    around.require(known.disks(), replay.moves(), line);
    return verdict;
  }

  long moves() {
    return replay.moves();
  }

  Position position() {
    return replay.position();
  }

  /** The line of the latest move, legal or not. */
  long line() {
    return line;
  }

  /** The number of lines that have held a move. */
  long linesPlayed() {
    return linesPlayed;
  }

  private boolean hasBegun() {
    return line != Verdict.NO_LINE;
  }

  /** Only a line that is not the usual move is worth cutting into parts. */
  private void read(Entry entry) {
    Sentence whole = model.alike(entry);
    if (whole.isWordedLike(model) && entry.span().isShort()) {
      play(whole, usual);
    } else if (whole.tokens().size() > 1 || entry.isListed() || !entry.span().isShort()) {
      SentenceCutter.parts(entry).map(model::alike).forEach(this::decide);
    }
  }

  private void decide(Sentence text) {
    if (!text.entry().span().isShort()) {
      throw text.entry().badLine("is too long to be a move, or to be skipped");
    }
    switch (Decision.on(text, model)) {
      case USUAL_MOVE -> play(text, usual);
      case OTHER_WORDS -> playOtherWords(text);
      case SKIPPED -> {
        // No blame after a skipped text that may hide a move, or may head a summary of the moves.
        if (text.endsAs(model) || (replay.solved() && text.has(Trait.HEADING))) {
          proven = false;
        }
      }
      case UNCLEAR -> {
        if (unclear == null && hasBegun()) {
          unclear = text.entry();
        }
      }
    }
  }

  private void playOtherWords(Sentence text) {
    Entry entry = text.entry();
    Wording own = Decision.plainMove(text).orElseThrow(() -> entry.badLine(OTHER_WORDS));
    if (entry.isListed() && own.roles().size() != usual.roles().size()) {
      throw entry.badLine(OTHER_WORDS);
    }
    // A remark before or after the moves must not pass for a missing first or last move.
    boolean mayBeARemark = !text.endsAs(model) && !Decision.isNoRemark(own);
    if (mayBeARemark && !hasBegun()) {
      throw entry.badLine(OTHER_WORDS);
    }
    proven = false;
    stepsCountOn = false;
    play(text, own);
    if (mayBeARemark) {
      unsure = entry;
    }
  }

  private void play(Sentence text, Wording wording) {
    if (unclear != null) {
      throw unclear.badLine("names pegs, but is no move like the others");
    }
    unsure = null;
    if (hasBegun() && startsCountingAgain(text, wording)) {
      // These moves may only repeat the earlier ones.
      proven = false;
      stepsCountOn = false;
    }
    if (text.line() > line) {
      line = text.line();
      linesPlayed++;
    }
    DiskCheck.requireOneDisk(text, wording);
    Map<Field, String> fields = wording.fields(text, usual);
    if (!stepsCountOn) {
      fields.remove(Field.STEP);
    }
    WrittenMove move = WrittenMove.of(fields, model.naming().names());
    make(move);
    DiskCheck.requireWordFits(text, replay, move.to());
  }

  /** Whether a move has the step number of the first. */
  private boolean startsCountingAgain(Sentence text, Wording wording) {
    int firstStep = usual.number(model, Role.STEP).orElse(1);
    return wording.number(text, Role.STEP).equals(OptionalInt.of(firstStep));
  }

  /** Makes a move. One that is illegal is blamed only if the reading has proved itself. */
  private void make(WrittenMove move) {
    try {
      move.playOn(replay, known.pegs(), line);
    } catch (BadMove illegal) {
      boolean wordingHasWorked = replay.moves() > 0 || known.lines().isRequired();
      if (proven && wordingHasWorked) {
        throw illegal;
      }
      throw misread(illegal.reason());
    }
  }

  private BadLine misread(@Nullable String reason) {
    return new BadLine(line, "unless it is misread, " + reason, new Hint.GiveLine());
  }
}
