package hanoi.formats.guess;

import hanoi.formats.scan.BadLine;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The answer in a reply: its last block of moves, outside its thinking.
 *
 * @param wording the usual wording of that block, if it has any moves
 */
record Reply(Block block, @Nullable Wording wording) {
  private static final int MOST_BLOCKS = 10_000;

  private static final String THINKING =
      "<think(?:ing)?>|\\[think]|<\\|channel\\|>analysis|\\A(?-i:analysis(?![a-z :]))";
  private static final String THOUGHT =
      "</think(?:ing)?>|\\[/think]|assistantfinal|<\\|channel\\|>final(?:<\\|message\\|>)?";
  private static final Pattern TAG =
      Pattern.compile(
          "(?=[<\\[a][a-zA-Z/|])(?i:(%s)|(%s)|(<answer>)|</answer>)".formatted(THINKING, THOUGHT));

  private static final Pattern FENCE =
      Pattern.compile("(?s)```++(?:[\\w+]*+ *+\\n)?(.*?)(```++|\\z)");

  /** A move, a comment, a string of two words, or nothing at all. */
  private static final String FIRST_ITEM =
      "\\s*+(?:[\\[({`]|#(?!\\d)|/[/*]|[\"']\\w++[^\\w\"']++\\w|\\z)";

  /** An empty list is an answer too, unless a program goes on to fill it. */
  private static final String NO_MOVES = "(?<=moves ?= ?\\[)](?![^`]{0,500}?moves[.)])";

  /** No list opens in a formula, after a move, or where a sentence quotes a move or two. */
  private static final String NO_LIST =
      "(?<=\\\\.|[\\])], ?.)|(?<=\\p{L} .)(?<! is .)%1$s(?:, ?%1$s)?]".formatted(Block.GROUP);

  /** A list that was closed too early still includes the moves right after it. */
  private static final Pattern LIST =
      Pattern.compile(
          "(?s)\\[(?!%s)(?=%s|%s)((?:%s|[^\\]`])*+(]?)(?:[\\s,]*+%s)*+)"
              .formatted(NO_LIST, FIRST_ITEM, NO_MOVES, Block.PIECE, Block.GROUP));

  /** Takes the last list or fence that is meant as the answer, or else all the lines. */
  static Reply of(Span whole, PriorKnowledge known) {
    Span text = outsideThinking(whole);
    List<Block> blocks = blocks(text);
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

  /** What follows the last thought, within the last answer tag if there is one. */
  private static Span outsideThinking(Span whole) {
    int start = 0;
    int end = whole.end();
    boolean thinking = false;
    for (Matcher tag = whole.matcher(TAG); tag.find(); ) {
      thinking = tag.group(1) != null || (thinking && tag.group(2) == null);
      boolean opens = !thinking && (tag.group(2) != null || tag.group(3) != null);
      start = opens ? tag.end() : start;
      end = opens ? whole.end() : Math.min(end, tag.start());
    }
    return whole.cut(start, end);
  }

  /**
   * All fences and lists, in order. Each pattern has a group for the content, and one for the
   * closing mark.
   */
  private static List<Block> blocks(Span text) {
    List<Block> blocks = new ArrayList<>();
    for (Block.Kind kind : List.of(Block.Kind.FENCE, Block.Kind.LIST)) {
      Span span = text;
      for (Matcher match = text.matcher(kind == Block.Kind.LIST ? LIST : FENCE); match.find(); ) {
        span = span.cut(match.start(1), match.end(1));
        blocks.add(new Block(span, kind, !match.group(2).isEmpty()));
        if (blocks.size() > MOST_BLOCKS) {
          throw BadLine.ofWhole("guessing reads at most " + MOST_BLOCKS + " fences or lists");
        }
      }
    }
    blocks.sort(Comparator.comparing(block -> block.span().start()));
    return blocks;
  }
}
