package hanoi.formats.guess;

import hanoi.formats.text.BadLine;
import hanoi.formats.text.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the answer in a reply: its last block of moves, outside its thinking. */
final class Reply {
  private static final int MOST_BLOCKS = 10_000;

  private static final String THINKING =
      "<think(?:ing)?>|\\[think]|<\\|channel\\|>analysis|\\Aanalysis(?-i:(?![a-z :]))";
  private static final String THOUGHT =
      "</think(?:ing)?>|\\[/think]|assistantfinal|<\\|channel\\|>final(?:<\\|message\\|>)?";
  private static final Pattern TAG =
      Pattern.compile(
          "(?i)(?=[<\\[]|a[ns])(?:(%s)|(%s)|(<answer>)|</answer>)".formatted(THINKING, THOUGHT));

  private static final Pattern FENCE =
      Pattern.compile("(?s)```++(?:[\\w+]*+ *+\\n)?(.*?)(```++|\\z)");

  /** A move, a comment, a string of two words, or nothing at all. */
  private static final String FIRST_ITEM =
      "\\s*+(?:[\\[({`]|#(?!\\d)|/[/*]|[\"']\\w++[^\\w\"']++\\w|\\z)";

  /** An empty list is an answer too, unless a program goes on to fill it. */
  private static final String NO_MOVES = "(?<=moves ?= ?\\[)](?![^`]{0,500}?moves[.)])";

  /** A list that was closed too early still owns the moves that follow it. */
  private static final Pattern LIST =
      Pattern.compile(
          "(?s)\\[(?<!\\\\.)(?=%s|%s)((?:%s|[^\\]`])*+(]?)(?:[\\s,]*+%s)*+)"
              .formatted(FIRST_ITEM, NO_MOVES, Block.PIECE, Block.GROUP));

  private Reply() {}

  /** Takes the last list or fence that holds moves, or else all the lines. */
  static Candidate answer(Span whole, Given given) {
    Span spoken = spoken(whole);
    List<Block> blocks = blocks(spoken);
    for (int at = blocks.size() - 1; at >= 0; at--) {
      Block block = blocks.get(at);
      Candidate answer = Candidate.of(block, given);
      // After another block, a move or two are a remark on that.
      if (answer.holdsMoves(at == 0 ? 1 : Math.min(Wording.ENOUGH, given.puzzle.start().disks()))) {
        Span rest = block.span().cut(block.span().end(), spoken.end());
        return unlessReplaced(answer, new Block(rest, Block.Kind.LINES), given);
      }
    }
    return Candidate.of(new Block(spoken, Block.Kind.LINES), given);
  }

  /** Later moves may only quote a block. Enough others take its place. */
  private static Candidate unlessReplaced(Candidate answer, Block rest, Given given) {
    Optional<Sentence> stranger =
        Optional.ofNullable(answer.wording()).flatMap(usual -> answer.firstStranger(rest, usual));
    Candidate last = stranger.isEmpty() ? answer : Candidate.of(rest, given);
    if (stranger.isPresent() && last.moves() < Wording.ENOUGH) {
      throw stranger.get().entry().doubt("follows the answer, but is none of its moves");
    }
    return last;
  }

  /** What follows the last thought, within the last answer tag if there is one. */
  private static Span spoken(Span whole) {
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

  /** The lists and fences, by where they begin. */
  private static List<Block> blocks(Span spoken) {
    Stream<Block> fences = find(spoken, FENCE, Block.Kind.FENCE, Block.Kind.UNCLOSED_FENCE);
    Stream<Block> lists = find(spoken, LIST, Block.Kind.LIST, Block.Kind.UNCLOSED_LIST);
    return Stream.concat(fences, lists)
        .sorted(Comparator.comparing(block -> block.span().start()))
        .toList();
  }

  /** The pattern's first group is a block's content, and the second its closing mark. */
  private static Stream<Block> find(
      Span text, Pattern pattern, Block.Kind closed, Block.Kind open) {
    List<Block> blocks = new ArrayList<>();
    Span span = text;
    for (Matcher match = text.matcher(pattern); match.find(); ) {
      span = span.cut(match.start(1), match.end(1));
      blocks.add(new Block(span, match.group(2).isEmpty() ? open : closed));
      if (blocks.size() > MOST_BLOCKS) {
        throw new BadLine(
            span.line(), "guessing reads at most " + MOST_BLOCKS + " fences or lists");
      }
    }
    return blocks.stream();
  }
}
