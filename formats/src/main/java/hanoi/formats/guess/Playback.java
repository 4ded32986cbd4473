package hanoi.formats.guess;

import hanoi.core.Position;
import hanoi.core.Replay;
import hanoi.core.Verdict;
import hanoi.formats.read.BadMove;
import hanoi.formats.read.WrittenMove;
import hanoi.formats.scan.BadLine;
import hanoi.formats.template.Field;
import hanoi.formats.text.Hint;
import java.util.List;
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

  /** The latest move, legal or not. */
  private @Nullable Sentence latest;

  private long linesPlayed;

  /** False once a failure could be our misreading, and not the answer's fault. */
  private boolean proven;

  /** Whether each step number so far must have been that of its move. */
  private boolean stepsCountOn;

  /** Whether anything but a position has been skipped since the first move. */
  private boolean runIsBroken;

  /** The first remark since the first move. No move may follow it. */
  private @Nullable Entry remark;

  /** The latest move, if it could be a remark. It may not be the last. */
  private @Nullable Entry doubtfulMove;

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
    if (doubtfulMove != null) {
      throw doubtfulMove.badLine(OTHER_WORDS);
    }
    Verdict verdict = replay.verdict();
    if (!replay.solved()) {
      if (!proven) {
        throw misread(verdict.reason());
      }
      return verdict;
    }
    if (answer.kind() == Block.Kind.LIST && !answer.closed()) {
      throw new BadLine(line(), "the list breaks off");
    }
    around.require(known.disks(), replay.moves(), line());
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
    return latest == null ? Verdict.NO_LINE : latest.line();
  }

  /** The number of lines that have held a move. */
  long linesPlayed() {
    return linesPlayed;
  }

  private boolean hasBegun() {
    return latest != null;
  }

  /** Only a line that is not the usual move is worth cutting into parts. */
  private void read(Entry entry) {
    Sentence whole = model.alike(entry);
    if (whole.isWordedLike(model) && entry.span().isShort()) {
      play(whole, usual);
    } else {
      SentenceCutter.parts(entry).map(model::alike).forEach(this::decide);
    }
  }

  private void decide(Sentence text) {
    if (!text.entry().span().isShort()) {
      throw text.entry().badLine("is too long to be a move, or to be skipped");
    }
    switch (Decision.on(text, model)) {
      case USUAL_MOVE -> play(text, usual);
      case MOVE_IN_OTHER_WORDS -> playOtherWords(text);
      case MOVE_OF_SEVERAL_DISKS -> throw text.entry().badLine("moves several disks at once");
      case POSITION -> {}
      case ASIDE -> skip(text);
      case REMARK -> skipRemark(text);
    }
  }

  private void skip(Sentence text) {
    // The commas between moves on one line are no text.
    if (hasBegun() && !text.tokens().isEmpty()) {
      runIsBroken = true;
    }
    if (text.endsAs(model)) {
      // It may hide the first move, or the last.
      proven = false;
    }
  }

  private void skipRemark(Sentence text) {
    if (goesOnFromTheLatestMove(text) && text.asLoneMove().isPresent()) {
      throw text.entry().badLine(OTHER_WORDS);
    }
    if (hasBegun() && remark == null) {
      remark = text.entry();
    }
    skip(text);
  }

  /** Whether a text and the latest move are cut from one sentence, with no full stop between. */
  private boolean goesOnFromTheLatestMove(Sentence text) {
    if (latest == null) {
      return false;
    }
    Span move = latest.entry().span();
    return move.end() == text.entry().span().start() && !move.head().endsWith(" ");
  }

  private void playOtherWords(Sentence text) {
    Entry entry = text.entry();
    Wording own = text.asLoneMove().orElseThrow(() -> entry.badLine(OTHER_WORDS));
    boolean unlikeTheOtherItems = entry.isListed() && own.roles().size() != usual.roles().size();
    boolean holdsTwoMoves =
        text.has(Trait.ARROW_BETWEEN_PEGS)
            && text.labels().containsAll(List.of(Role.FROM, Role.TO));
    if (unlikeTheOtherItems || holdsTwoMoves) {
      throw entry.badLine(OTHER_WORDS);
    }
    // A remark before or after the moves must not pass for a missing first or last move.
    boolean mayBeARemark = !text.endsAs(model) && !isSurelyAMove(text, own);
    if (mayBeARemark && !hasBegun()) {
      throw entry.badLine(OTHER_WORDS);
    }
    proven = false;
    stepsCountOn = false;
    play(text, own);
    if (mayBeARemark) {
      doubtfulMove = entry;
    }
  }

  /** Whether a text is listed or worded as given, names its disk, or leaves the task's route. */
  private boolean isSurelyAMove(Sentence text, Wording own) {
    return text.entry().isListed()
        || text.givenRoles().isPresent()
        || text.labels().contains(Role.DISK)
        || text.speaksOfOneDisk()
        || (text.has(Trait.LINK) && !known.isTask(own.move(text)));
  }

  private void play(Sentence text, Wording wording) {
    if (remark != null) {
      throw remark.badLine("stands among the moves, and may hide one");
    }
    doubtfulMove = null;
    if (runIsBroken) {
      // What was skipped may have been a move, or may have begun another try.
      proven = false;
    }
    if (hasBegun() && startsCountingAgain(text, wording)) {
      // These moves may only repeat the earlier ones.
      proven = false;
      stepsCountOn = false;
    }
    if (text.line() > line()) {
      linesPlayed++;
    }
    latest = text;
    DiskCheck.requireOneDisk(text, wording, usual);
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
      move.playOn(replay, known.pegs(), line());
    } catch (BadMove illegal) {
      boolean wordingHasWorked = replay.moves() > 0 || known.lines().isRequired();
      if (proven && wordingHasWorked) {
        throw illegal;
      }
      throw misread(illegal.reason());
    }
  }

  private BadLine misread(@Nullable String reason) {
    return new BadLine(line(), "unless it is misread, " + reason, new Hint.GiveLine());
  }
}
