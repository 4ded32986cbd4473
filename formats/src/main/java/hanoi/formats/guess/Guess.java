package hanoi.formats.guess;

import hanoi.core.Replay;
import hanoi.core.Verdict;
import hanoi.formats.read.WrittenMove;
import hanoi.formats.scan.BadLine;
import hanoi.formats.scan.Fault;
import hanoi.formats.scan.Memo;
import hanoi.formats.template.Field;
import hanoi.formats.text.Hint;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Plays the answer in a reply. Each text of it is a move, is plainly none, or makes it malformed.
 */
public final class Guess {
  private static final String OTHER_WORDS = "may be a move, but is not worded like the others";

  private final PriorKnowledge known;
  private final Wording usual;
  private final Sentence model;
  private final Replay replay;
  private final Memo<Optional<DiskWord>> sizes = new Memo<>(DiskWord::firstIn);

  private long line;
  private long linesPlayed;

  /** False once a failure could be our misreading, and not the answer's fault. */
  private boolean proven;

  /** A text since the first move that names pegs. No move may follow it. */
  private @Nullable Entry unclear;

  /** The latest move, if it could be a remark. It may not be the last. */
  private @Nullable Entry unsure;

  private Guess(PriorKnowledge known, Wording usual) {
    this.known = known;
    this.usual = usual;
    this.model = usual.model();
    this.replay = new Replay(known.puzzle, model.pegs().names()::name);
    // One sentence proves no wording, since any sentence may happen to name two pegs.
    this.proven = usual.count() > 1 || model.has(Trait.TERSE) || known.puzzle.start().disks() == 1;
  }

  /**
   * Null if the reply has no moves, and the puzzle needs none.
   *
   * @throws BadLine if it is unclear what the answer is
   */
  public static @Nullable Reading examine(PriorKnowledge known, CaseLines around, InputStream in)
      throws IOException {
    int pegs = known.puzzle.start().pegs();
    Span reply = new Span(WholeText.read(in, text -> Stacks.erase(text, pegs)));
    Reply answer = Reply.of(reply, known);
    if (answer.wording() == null && !new Replay(known.puzzle).solved()) {
      throw new BadLine(answer.block().span().line(), "found no moves", new Hint.NamePegs(""));
    }
    return answer.wording() == null
        ? null
        : new Guess(known, answer.wording()).judge(answer.block(), around, reply);
  }

  private Reading judge(Block answer, CaseLines around, Span reply) {
    Verdict verdict;
    Hint hint = null;
    try {
      verdict = playAll(answer, around);
    } catch (Fault e) {
      boolean mayBlame = proven && (replay.moves() > 0 || known.binding);
      Fault fault = mayBlame || e instanceof BadLine ? e : misread(e.reason());
      String note = usual.countsFromZero(Role.DISK) ? " (counting disks from 1)" : "";
      verdict = fault.verdict(replay.moves(), known.puzzle.plan().length());
      verdict = verdict.withReason(verdict.reason() + note);
      hint = fault.hint();
    }
    // The lines after a fault are never read, so they do not count as skipped.
    long last = verdict.line() == Verdict.NO_LINE ? Long.MAX_VALUE : line;
    long skipped = reply.lines().takeWhile(each -> each.line() <= last).count() - linesPlayed;
    String template = model.template(usual.roles());
    return new Reading(verdict, replay.position(), model.pegs().names(), template, skipped, hint);
  }

  private Verdict playAll(Block answer, CaseLines around) {
    long first = answer.firstLine(model);
    Stream<Entry> entries = answer.entries().filter(each -> !around.takes(each.span(), line > 0));
    entries.filter(each -> each.line() >= first).forEach(this::read);
    if (unsure != null) {
      throw unsure.badLine(OTHER_WORDS);
    } else if (!replay.solved() && !proven) {
      throw misread(replay.verdict().reason());
    } else if (replay.solved() && answer.kind() == Block.Kind.LIST && !answer.closed()) {
      throw new BadLine(line, "the list breaks off");
    } else if (replay.solved()) {
      around.require(known.puzzle.start().disks(), replay.moves(), line);
    }
    return replay.verdict();
  }

  private BadLine misread(@Nullable String reason) {
    return new BadLine(line, "unless it is misread, " + reason, new Hint.GiveLine());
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
      // No blame after a skipped text that may hide a move, or may head a summary of the moves.
      case SKIPPED ->
          proven &= !text.endsAs(model) && !(replay.solved() && text.has(Trait.HEADING));
      case UNCLEAR -> unclear = unclear == null && line > 0 ? text.entry() : unclear;
    }
  }

  private void playOtherWords(Sentence text) {
    Entry entry = text.entry();
    Wording own = Decision.plainMove(text).orElseThrow(() -> entry.badLine(OTHER_WORDS));
    // A remark before or after the moves must not pass for a missing first or last move.
    boolean sure = text.endsAs(model) || Decision.isNoRemark(own);
    if (entry.isListed() ? own.roles().size() != usual.roles().size() : !sure && line == 0) {
      throw entry.badLine(OTHER_WORDS);
    }
    proven = false;
    play(text, own);
    unsure = sure ? null : entry;
  }

  private void play(Sentence text, Wording wording) {
    if (unclear != null) {
      throw unclear.badLine("names pegs, but is no move like the others");
    }
    unsure = null;
    // No blame once the steps start again: these moves may only repeat the earlier ones.
    proven &= line == 0 || wording.number(text, Role.STEP, -1) != usual.number(model, Role.STEP, 1);
    linesPlayed += text.line() > line ? 1 : 0;
    line = text.line();
    Map<Field, String> fields = wording.fields(text, usual);
    if (!proven) {
      fields.remove(Field.STEP);
    }
    WrittenMove move = WrittenMove.of(fields, model.pegs().names());
    move.playOn(replay, known.puzzle.start().pegs(), line);
    Optional<DiskWord> size = sizes.parse(text.form());
    if (size.isPresent() && !size.get().fitsTopOf(move.to(), replay.position())) {
      throw text.entry().badLine("moves another disk than it names");
    }
  }
}
