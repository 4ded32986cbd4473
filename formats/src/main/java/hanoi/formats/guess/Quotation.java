package hanoi.formats.guess;

import hanoi.core.Move;
import java.util.Comparator;
import java.util.Iterator;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The moves that follow a list or a fence may only quote it, in its order. */
final class Quotation {
  private Quotation() {}

  /**
   * The first later move that does not quote the block. One on the very next line continues it, and
   * is no quotation.
   */
  static Optional<Entry> firstExtra(Block block, Wording usual, Block rest) {
    Sentence model = usual.model();
    Stream<Sentence> texts = block.entries().flatMap(SentenceCutter::parts).map(model::alike);
    Iterator<Move> own = texts.filter(model::isWordedLike).map(usual::move).iterator();
    Predicate<Sentence> goesOn =
        text -> text.line() == rest.span().line() + 1 && text.isWordedLike(model);
    PriorKnowledge known = model.known();
    return known
        .entries(rest, known.alphabets)
        .flatMap(SentenceCutter::parts)
        .flatMap(part -> asMove(part, model).stream())
        .filter(quote -> goesOn.test(quote.model()) || !occursIn(quote.move(quote.model()), own))
        .map(extra -> extra.model().entry())
        .findFirst();
  }

  /** A text as a move, if it plainly is one under any names. The usual ones come first. */
  private static Optional<Wording> asMove(Entry part, Sentence usual) {
    Comparator<Sentence> usualFirst =
        Comparator.comparing(text -> !text.pegs().equals(usual.pegs()));
    return usual
        .known()
        .sentences(part)
        .sorted(usualFirst)
        .filter(text -> text.has(Trait.LINK) || text.has(Trait.TERSE) || text.isWordedLike(usual))
        .filter(text -> !Decision.isNoMove(text))
        .flatMap(text -> Decision.plainMove(text).stream())
        .findFirst();
  }

  private static boolean occursIn(Move quote, Iterator<Move> own) {
    while (own.hasNext()) {
      Move move = own.next();
      boolean sameDisk = move.disk() == quote.disk() || move.disk() * quote.disk() == 0;
      if (sameDisk && move.from() == quote.from() && move.to() == quote.to()) {
        return true;
      }
    }
    return false;
  }
}
