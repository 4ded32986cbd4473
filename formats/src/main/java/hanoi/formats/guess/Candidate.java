package hanoi.formats.guess;

import hanoi.core.Move;
import java.util.Comparator;
import java.util.Iterator;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A block with its usual wording, if it has any moves. */
record Candidate(Block block, @Nullable Wording wording) {
  static Candidate of(Block block, Given given) {
    return new Candidate(block, Sample.usualWording(block, given).orElse(null));
  }

  int moves() {
    return wording == null ? 0 : wording.count;
  }

  /** Whether it is meant as moves. A fence may as well hold a program, or positions. */
  boolean holdsMoves(int least) {
    long size = block.entries().limit(Sample.SIZE).count();
    return switch (block.kind()) {
      case LIST -> moves() >= least || size >= Wording.ENOUGH || block.span().head().equals("]");
      case UNCLOSED_LIST -> true;
      case UNCLOSED_FENCE -> size > 0;
      default -> moves() >= least && 2L * moves() >= size;
    };
  }

  /** The first of the later moves that does not quote this block, in its order. */
  Optional<Sentence> firstStranger(Block rest, Wording usual) {
    Pegs pegs = usual.model.pegs();
    Given given = usual.model.given();
    Stream<Sentence> texts =
        block.parts(given.lexer, given.alphabets).map(part -> given.sentence(part, pegs));
    Iterator<Move> own = texts.filter(usual.model::isWordedLike).map(usual::move).iterator();
    // Moves that simply go on after the block quote nothing.
    Predicate<Sentence> goesOn =
        text ->
            text.entry().span().line() == rest.span().line() + 1 && text.isWordedLike(usual.model);
    return rest.parts(given.lexer, given.alphabets)
        .flatMap(part -> asMove(part, usual.model).stream())
        .filter(quote -> goesOn.test(quote.model) || !comesUp(quote.move(quote.model), own))
        .map(stranger -> stranger.model)
        .findFirst();
  }

  private static boolean comesUp(Move quote, Iterator<Move> own) {
    while (own.hasNext()) {
      Move move = own.next();
      boolean sameDisk = move.disk() == quote.disk() || move.disk() * quote.disk() == 0;
      if (sameDisk && move.from() == quote.from() && move.to() == quote.to()) {
        return true;
      }
    }
    return false;
  }

  /** A text as a move, if it plainly is one under any names. The usual ones come first. */
  private static Optional<Wording> asMove(Entry part, Sentence usual) {
    return usual
        .given()
        .sentences(part)
        .sorted(Comparator.comparing(text -> !text.pegs().equals(usual.pegs())))
        .filter(text -> text.has(Sign.LINK) || text.has(Sign.TERSE) || text.isWordedLike(usual))
        .filter(text -> !Decision.isNoMove(text))
        .flatMap(text -> Decision.plainMove(text).stream())
        .findFirst();
  }

  /**
   * Plain lines begin with the paragraph of their first usual move: what stands above is a plan or
   * a draft. A blank line between two moves parts nothing.
   */
  long firstLine(Sentence usual) {
    long last = block.kind() == Block.Kind.LINES ? usual.entry().span().line() : 0;
    Iterator<Entry> above =
        block.entries().takeWhile(each -> each.span().line() <= last).iterator();
    long first = 0;
    for (Entry previous = usual.entry(); above.hasNext(); ) {
      Entry entry = above.next();
      boolean gap = entry.span().line() > previous.span().line() + 1;
      first =
          gap && !(isMove(previous, usual) && isMove(entry, usual)) ? entry.span().line() : first;
      previous = entry;
    }
    return first;
  }

  private static boolean isMove(Entry line, Sentence usual) {
    Sentence text = usual.given().sentence(line, usual.pegs());
    return text.isWordedLike(usual)
        || (!Decision.isNoMove(text) && Decision.plainMove(text).isPresent());
  }
}
