package hanoi.formats.guess;

import hanoi.core.Replay;
import hanoi.core.Verdict;
import hanoi.formats.scan.BadLine;
import hanoi.formats.scan.Fault;
import hanoi.formats.text.Hint;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;

/** Takes a reply through the four steps that the package describes. */
public final class Guess {
  private Guess() {}

  /**
   * Reads a reply whole, and judges the answer in it.
   *
   * @return nothing if the reply has no moves, and the puzzle needs none
   * @throws BadLine if it is unclear what the answer is
   */
  public static Optional<Reading> examine(PriorKnowledge known, CaseLines around, InputStream in)
      throws IOException {
    Span whole = new Span(WholeText.read(in, text -> Stacks.erase(text, known.pegs())));
    Reply reply = Reply.find(whole, new SentenceParser(known));
    if (reply.wording().isEmpty() && !new Replay(known.puzzle()).solved()) {
      throw new BadLine(reply.block().span().line(), "found no moves", new Hint.NamePegs(""));
    }
    return reply.wording().map(usual -> judge(reply.block(), usual, around, whole));
  }

  private static Reading judge(Block answer, Wording usual, CaseLines around, Span whole) {
    Playback playback = new Playback(usual);
    Verdict verdict;
    Hint hint = null;
    try {
      verdict = playback.playAll(answer, around);
    } catch (Fault fault) {
      verdict = fault.verdict(playback.moves(), usual.model().known().puzzle().plan().length());
      hint = fault.hint();
      if (usual.countsFromZero(Role.DISK)) {
        verdict = verdict.withReason(verdict.reason() + " (counting disks from 1)");
      }
    }
    // The lines after a fault are never read, so they do not count as skipped.
    long lastRead = verdict.line() == Verdict.NO_LINE ? Long.MAX_VALUE : playback.line();
    long read = whole.lines().takeWhile(each -> each.line() <= lastRead).count();
    return new Reading(
        verdict,
        playback.position(),
        usual.model().naming().names(),
        usual.model().template(usual.roles()),
        read - playback.linesPlayed(),
        hint);
  }
}
