package hanoi.formats.guess;

import java.util.List;
import java.util.Optional;

/**
 * The answer in a reply: its last block of moves, outside its thinking.
 *
 * @param wording the usual wording of that block, if it has any moves
 */
record Reply(Block block, Optional<Wording> wording) {
  /**
   * Takes the last block that is meant as the answer, or else all the lines.
   *
   * @throws BadLine if it is unclear what the answer is
   */
  static Reply find(Span whole, SentenceParser parser) {
    Span text = Thinking.outside(whole);
    List<Block> blocks = BlockFinder.blocksIn(text);
    for (int at = blocks.size() - 1; at >= 0; at--) {
      Reply reply = sample(blocks.get(at), parser);
      if (reply.block.isAnswer(reply.wording, parser)) {
        Span rest = reply.block.span().cut(reply.block.span().end(), text.end());
        return reply.unlessReplacedBy(Block.lines(rest), parser);
      }
    }
    return sample(Block.lines(text), parser);
  }

  private static Reply sample(Block block, SentenceParser parser) {
    return new Reply(block, Sample.usualWording(block, parser));
  }

  private int moves() {
    return wording.map(Wording::count).orElse(0);
  }

  /** Later moves that are no quotation take this block's place, if there are enough of them. */
  private Reply unlessReplacedBy(Block rest, SentenceParser parser) {
    Optional<Entry> extra = wording.flatMap(usual -> Quotation.firstExtra(block, usual, rest));
    if (extra.isEmpty()) {
      return this;
    }
    Reply later = sample(rest, parser);
    if (later.moves() < Wording.ENOUGH) {
      throw extra.get().badLine("follows the answer, but is none of its moves");
    }
    return later;
  }
}
