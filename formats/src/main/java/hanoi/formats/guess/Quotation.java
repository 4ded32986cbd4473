package hanoi.formats.guess;

import hanoi.core.Move;
import java.util.Comparator;
import java.util.Iterator;
import java.util.Optional;

/** Moves that follow the block of an answer may only quote it, in its order. */
final class Quotation {
  private final Sentence model;

  /** The block's moves that have not been passed yet. */
  private final Iterator<Move> unquoted;

  private final long lineAfterBlock;

  private Quotation(Block block, Wording usual, Block rest) {
    this.model = usual.model();
    this.lineAfterBlock = rest.span().line() + 1;
    this.unquoted =
        block
            .entries()
            .flatMap(SentenceCutter::parts)
            .map(model::alike)
            .filter(model::isWordedLike)
            .map(usual::move)
            .iterator();
  }

  /** The first move in the rest of a reply that does not quote the block before it. */
  static Optional<Entry> firstExtra(Block block, Wording usual, Block rest) {
    Quotation quotation = new Quotation(block, usual, rest);
    SentenceParser parser = usual.model().parser();
    return rest.entries()
        .filter(entry -> parser.mayNameTwoPegs(entry, parser.namings()))
        .flatMap(SentenceCutter::parts)
        .filter(quotation::isExtra)
        .findFirst();
  }

  private boolean isExtra(Entry part) {
    Optional<Wording> move = asMove(part);
    if (move.isEmpty()) {
      return false;
    }
    Sentence text = move.get().model();
    boolean continuesBlock = text.line() == lineAfterBlock && text.isWordedLike(model);
    return continuesBlock || !skipPast(move.get().move(text));
  }

  /** A text as a move, if it plainly is one under any naming. The usual naming is tried first. */
  private Optional<Wording> asMove(Entry part) {
    return model
        .parser()
        .underEachNaming(part)
        .sorted(Comparator.comparing(text -> !text.naming().equals(model.naming())))
        .filter(text -> text.has(Trait.LINK) || text.has(Trait.TERSE) || text.isWordedLike(model))
        .filter(text -> !Decision.isNoMove(text))
        .flatMap(text -> text.asLoneMove().stream())
        .findFirst();
  }

  /** Passes the block's moves up to one that is quoted, and tells whether there was one. */
  private boolean skipPast(Move quote) {
    while (unquoted.hasNext()) {
      Move move = unquoted.next();
      if (move.from() == quote.from() && move.to() == quote.to() && disksAgree(move, quote)) {
        return true;
      }
    }
    return false;
  }

  private static boolean disksAgree(Move one, Move other) {
    return one.disk() == other.disk()
        || one.disk() == Wording.NO_DISK
        || other.disk() == Wording.NO_DISK;
  }
}
