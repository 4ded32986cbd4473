package hanoi.formats.guess;

import hanoi.formats.scan.BadLine;
import java.util.ArrayList;
import java.util.BitSet;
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

  /** The end of a heading that announces the answer. */
  private static final Pattern ANSWER =
      Pattern.compile(
          """
          answer (?: \\x20 is )? [*_\\x20]*+
          (?: : [*_]*+ | $ )                # a colon, or the end of the line
          """,
          Pattern.COMMENTS | Pattern.CASE_INSENSITIVE | Pattern.MULTILINE);

  /** All that may stand before "answer" in its sentence. "Check the answer:" announces none. */
  private static final Pattern BEFORE_ANSWER =
      Pattern.compile(
          """
          (?: \\A | \\n | [.!?] \\x20 )
          (?<marks> [^\\w"'\\n]*+ )
          (?<words>
            (?: so | thus | therefore | here (?: \\x20 is | ['’] s )
              | the | my | our | final | correct (?:ed)? ) ,? \\x20 )*+
          \\z
          """,
          Pattern.COMMENTS | Pattern.CASE_INSENSITIVE);

  private static final int MOST_BEFORE_ANSWER = 60;

  private final Span text;
  private final List<Block> blocks = new ArrayList<>();

  /** The characters inside a fence or a list, where a heading announces nothing. */
  private final BitSet enclosed = new BitSet();

  private BlockFinder(Span text) {
    this.text = text;
  }

  /**
   * All fences, lists and announced answers, in the order in which they begin.
   *
   * @throws BadLine if there are too many
   */
  static List<Block> blocksIn(Span text) {
    BlockFinder finder = new BlockFinder(text);
    finder.addAll(FENCE, Block.Kind.FENCE);
    finder.addAll(ListSyntax.LIST, Block.Kind.LIST);
    finder.addAnnounced();
    finder.blocks.sort(Comparator.comparing(block -> block.span().start()));
    return finder.blocks;
  }

  /** Adds each match of a pattern that has the groups {@code content} and {@code closingMark}. */
  private void addAll(Pattern pattern, Block.Kind kind) {
    Span content = text;
    for (Matcher match = text.matcher(pattern); match.find(); ) {
      content = content.cut(match.start("content"), match.end("content"));
      add(new Block(content, kind, !match.group("closingMark").isEmpty()));
      enclosed.set(content.start(), content.end());
    }
  }

  /** Adds the lines from each announcement up to the next. */
  private void addAnnounced() {
    Span lines = text;
    Matcher heading = text.matcher(ANSWER);
    boolean found = findAnnouncement(heading);
    while (found) {
      int start = heading.end();
      found = findAnnouncement(heading);
      lines = lines.cut(start, found ? heading.start() : text.end());
      add(new Block(lines, Block.Kind.ANNOUNCED, true));
    }
  }

  private boolean findAnnouncement(Matcher heading) {
    while (heading.find()) {
      int earliest = Math.max(text.start(), heading.start() - MOST_BEFORE_ANSWER);
      Matcher before = BEFORE_ANSWER.matcher(text.whole()).region(earliest, heading.start());
      if (!enclosed.get(heading.start()) && before.find()) {
        return true;
      }
    }
    return false;
  }

  private void add(Block block) {
    if (blocks.size() == MOST_BLOCKS) {
      throw BadLine.ofWhole(
          "guessing reads at most " + MOST_BLOCKS + " fences or lists, or answers under a heading");
    }
    blocks.add(block);
  }
}
