package hanoi.formats.guess;

import hanoi.core.IllegalMoveException;
import hanoi.core.Puzzle;
import hanoi.core.Replay;
import hanoi.core.Verdict;
import hanoi.formats.read.Faults;
import hanoi.formats.read.Frame;
import hanoi.formats.read.Stacks;
import hanoi.formats.read.WrittenMove;
import hanoi.formats.text.Alphabet;
import hanoi.formats.text.BadLine;
import hanoi.formats.text.Field;
import hanoi.formats.text.Hint;
import hanoi.formats.text.Memo;
import hanoi.formats.text.Span;
import hanoi.formats.text.WholeText;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Plays the answer in a reply. Each text of it is a move, is plainly none, or makes it malformed.
 */
public final class Guess {
  private final Given given;
  private final Wording usual;
  private final Pegs pegs;
  private final Replay replay;
  private final Memo<String> sizes = new Memo<>(Size::wordIn);

  private long line;
  private long linesPlayed;

  /** False once a failure could be our misreading, and not the answer's fault. */
  private boolean proven;

  private @Nullable BadLine ifAMoveFollows;
  private @Nullable BadLine ifNoMoveFollows;

  private Guess(Given given, Wording usual) {
    this.given = given;
    this.usual = usual;
    this.pegs = usual.model.pegs();
    this.replay = new Replay(given.puzzle, pegs.names()::name);
    // Any sentence may happen to name two pegs.
    this.proven =
        usual.count > 1 || usual.model.has(Sign.TERSE) || given.puzzle.start().disks() == 1;
  }

  public static Reading examine(Given given, Frame frame, InputStream in) throws IOException {
    Puzzle puzzle = given.puzzle;
    Replay unplayed = new Replay(puzzle);
    try {
      Span reply = new Span(WholeText.read(in, text -> Stacks.erase(text, puzzle.start().pegs())));
      Candidate answer = Reply.answer(reply, given);
      if (answer.wording() != null) {
        return new Guess(given, answer.wording()).judge(answer, frame, reply);
      }
      if (!unplayed.solved()) {
        throw new BadLine(answer.block().span().line(), "found no moves", new Hint.NamePegs(""));
      }
      return new Reading(unplayed.verdict(), puzzle.start(), Alphabet.NUMBERS, null, 0, null);
    } catch (BadLine e) {
      Verdict verdict = Faults.verdict(e, 0, 0, puzzle.plan().length(), "");
      return new Reading(verdict, puzzle.start(), Alphabet.NUMBERS, null, 0, e.hint());
    }
  }

  private Reading judge(Candidate answer, Frame frame, Span reply) {
    Verdict verdict;
    Hint hint = null;
    try {
      verdict = playAll(answer, frame);
    } catch (IllegalMoveException | BadLine e) {
      boolean mayBlame = proven && (replay.moves() > 0 || given.binding);
      RuntimeException fault = mayBlame || e instanceof BadLine ? e : misread(e.getMessage());
      BigInteger shortest = given.puzzle.plan().length();
      verdict = Faults.verdict(fault, line, replay.moves(), shortest, usual.renumbering());
      hint = Faults.hint(fault);
    }
    // The lines after a fault come too late to count as skipped.
    long last = verdict.line() == 0 ? Long.MAX_VALUE : line;
    long skipped = reply.lines().takeWhile(each -> each.line() <= last).count() - linesPlayed;
    String template = usual.model.template(usual.roles);
    return new Reading(verdict, replay.position(), pegs.names(), template, skipped, hint);
  }

  private Verdict playAll(Candidate answer, Frame frame) {
    long first = answer.firstLine(usual.model);
    Stream<Entry> entries =
        answer.block().entries().filter(each -> !frame.takes(each.span(), line > 0));
    entries.filter(each -> each.span().line() >= first).forEach(this::read);
    if (ifNoMoveFollows != null) {
      throw ifNoMoveFollows;
    } else if (!replay.solved() && !proven) {
      throw misread(replay.verdict().reason());
    } else if (replay.solved() && answer.block().kind() == Block.Kind.UNCLOSED_LIST) {
      throw new BadLine(line, "the list breaks off");
    } else if (replay.solved()) {
      frame.require(given.puzzle.start().disks(), replay.moves(), line);
    }
    return replay.verdict();
  }

  private BadLine misread(@Nullable String reason) {
    return new BadLine(line, "unless it is misread, " + reason, new Hint.GiveLine());
  }

  /** Only a line that is not the usual move is worth cutting into parts. */
  private void read(Entry entry) {
    Sentence whole = given.sentence(entry, pegs);
    if (whole.isWordedLike(usual.model) && entry.span().isShort()) {
      play(whole, usual);
    } else if (whole.tokens().size() > 1 || entry.listed() || !entry.span().isShort()) {
      entry.parts().forEach(part -> decide(given.sentence(part, pegs)));
    }
  }

  private void decide(Sentence text) {
    switch (Decision.on(text, usual.model)) {
      case USUAL_MOVE -> play(text, usual);
      case OTHER_WORDS -> playOtherWords(text);
      // It may have been a prompt with a move, or the heading of a summary.
      case SKIPPED ->
          proven &= !text.endsAs(usual.model) && !(replay.solved() && text.has(Sign.HEADING));
      case UNCLEAR -> {
        if (line > 0 && ifAMoveFollows == null) {
          ifAMoveFollows = text.entry().doubt("names pegs, but is no move like the others");
        }
      }
      case TOO_LONG -> throw text.entry().doubt("is too long to be a move, or to be skipped");
    }
  }

  private void playOtherWords(Sentence text) {
    BadLine doubt = text.entry().doubt("may be a move, but is not worded like the others");
    Wording own = Decision.plainMove(text).orElseThrow(() -> doubt);
    // First or last, a remark must not stand in for a move that is missing.
    boolean sure = text.entry().listed() || text.endsAs(usual.model) || Decision.isNoRemark(own);
    if (text.entry().listed() ? own.roles.size() != usual.roles.size() : !sure && line == 0) {
      throw doubt;
    }
    proven = false;
    play(text, own);
    ifNoMoveFollows = sure ? null : doubt;
  }

  private void play(Sentence text, Wording wording) {
    if (ifAMoveFollows != null) {
      throw ifAMoveFollows;
    }
    ifNoMoveFollows = null;
    // Steps may count afresh under a heading, or in a summary of the same moves.
    proven &=
        line == 0 || wording.number(text, Role.STEP, -1) != usual.number(usual.model, Role.STEP, 1);
    linesPlayed += text.entry().span().line() > line ? 1 : 0;
    line = text.entry().span().line();
    Map<Field, String> fields = usual.renumber(wording.fields(text));
    if (!proven) {
      fields.remove(Field.STEP);
    }
    WrittenMove.of(fields, pegs.names()).playOn(replay, pegs.count(), line);
    String size = sizes.parse(text.form());
    if (!size.isEmpty() && !Size.fits(size, replay.position(), wording.move(text).to())) {
      throw text.entry().doubt("moves another disk than it names");
    }
  }
}
