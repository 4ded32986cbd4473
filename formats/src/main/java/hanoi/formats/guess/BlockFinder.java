package hanoi.formats.guess;

import hanoi.formats.scan.BadLine;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the parts of a reply that may be its answer. */
final class BlockFinder {
  private static final int MOST_BLOCKS = 10_000;

  private static final Pattern FENCE =
      Pattern.compile(
          """
          ```++ (?<language> [\\w+]*+ \\x20*+ \\n )?
          (?<content> .*? )
          (?<closingMark> ```++ | \\z )
          """,
          Pattern.COMMENTS | Pattern.DOTALL);

  private final Span text;
  private final List<Block> blocks = new ArrayList<>();

  private BlockFinder(Span text) {
    this.text = text;
  }

  /**
   * All fences and lists, in the order in which they begin.
   *
   * @throws BadLine if there are too many
   */
  static List<Block> blocksIn(Span text) {
    BlockFinder finder = new BlockFinder(text);
    finder.addAll(FENCE, Block.Kind.FENCE);
    finder.addAll(ListSyntax.LIST, Block.Kind.LIST);
    finder.blocks.sort(Comparator.comparing(block -> block.span().start()));
    return finder.blocks;
  }

  /** Adds each match of a pattern that has the groups {@code content} and {@code closingMark}. */
  private void addAll(Pattern pattern, Block.Kind kind) {
    Span content = text;
    for (Matcher match = text.matcher(pattern); match.find(); ) {
      content = content.cut(match.start("content"), match.end("content"));
      add(new Block(content, kind, !match.group("closingMark").isEmpty()));
    }
  }

  private void add(Block block) {
    if (blocks.size() == MOST_BLOCKS) {
      throw BadLine.ofWhole("guessing reads at most " + MOST_BLOCKS + " fences or lists");
    }
    blocks.add(block);
  }
}
