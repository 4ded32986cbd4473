package hanoi.formats.guess;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The answer in a reply: its last block of moves, outside its thinking.
 *
 * @param wording the usual wording of that block, if it has any moves
 */
record Reply(Block block, @Nullable Wording wording) {
  /** Takes the last list or fence that is meant as the answer, or else all the lines. */
  static Reply of(Span whole, PriorKnowledge known) {
    Span text = Thinking.outside(whole);
    List<Block> blocks = BlockFinder.blocksIn(text);
    for (int at = blocks.size() - 1; at >= 0; at--) {
      Reply reply = of(blocks.get(at), known);
      if (reply.block.isAnswer(reply.moves())) {
        Span rest = reply.block.span().cut(reply.block.span().end(), text.end());
        return reply.unlessReplacedBy(new Block(rest, Block.Kind.LINES, true), known);
      }
    }
    return of(new Block(text, Block.Kind.LINES, true), known);
  }

  private static Reply of(Block block, PriorKnowledge known) {
    return new Reply(block, Sample.usualWording(block, known).orElse(null));
  }

  private int moves() {
    return wording == null ? 0 : wording.count();
  }

  /** Later moves that are no quotation take this block's place, if there are enough of them. */
  private Reply unlessReplacedBy(Block rest, PriorKnowledge known) {
    Entry extra = wording == null ? null : Quotation.firstExtra(block, wording, rest).orElse(null);
    Reply last = extra == null ? this : of(rest, known);
    if (extra != null && last.moves() < Wording.ENOUGH) {
      throw extra.badLine("follows the answer, but is none of its moves");
    }
    return last;
  }
}
