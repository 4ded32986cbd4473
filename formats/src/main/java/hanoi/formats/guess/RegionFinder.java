package hanoi.formats.guess;

import hanoi.formats.read.Bracket;
import hanoi.formats.read.ListScanner;
import hanoi.formats.text.BadLine;
import hanoi.formats.text.TextInput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Picks the answer from a reply: the last code fence or list that holds moves, unless moves on
 * plain lines follow it.
 */
final class RegionFinder {

  private static final Pattern FENCE = Pattern.compile("(?m)`{3,}+(?:[a-zA-Z+]{1,20} *+$)?");

  /** A list that was closed too early leaves its last moves outside. */
  private static final Pattern STRAY_MOVES =
      Pattern.compile(
          "(?m)(?:[\\s,]*+[\\[({][^\\[\\](){}\\n,]++,[^\\[\\](){}\\n]++[\\])}])++\\P{L}*?$");

  private enum Kind {
    PLAIN,
    /** A closed list after {@code =}, in a fence or not. */
    DECLARED,
    /** A list that breaks off. */
    CUT_OFF
  }

  /** What may be the answer, and where the text after it begins. */
  private record Block(Region region, int end, Kind kind, boolean fenced, long moves) {}

  private final Given given;
  private int blocks;

  RegionFinder(Given given) {
    this.given = given;
  }

  Region find(RegionSpan reply) throws IOException {
    List<RegionSpan> plain = new ArrayList<>();
    Block last = null;
    for (RegionSpan span : RegionTags.narrow(reply)) {
      List<RegionSpan.Part> parts = span.split('`', FENCE);
      for (int i = 0; i < parts.size(); i += 2) {
        plain.add(parts.get(i).span());
        last = lastList(parts.get(i).span(), last);
        if (i + 1 < parts.size()) {
          last = fenceOr(last, parts.get(i + 1).span(), i + 2 < parts.size());
        }
      }
    }
    return last == null ? new Region(plain, false) : linesOr(last, plain).region();
  }

  /** The fence, unless it is a program or prose that only mentions a move or two. */
  private @Nullable Block fenceOr(@Nullable Block earlier, RegionSpan inside, boolean closed)
      throws IOException {
    RegionSpan.requireFew(++blocks);
    Block content = linesOr(lastList(inside, null), List.of(inside));
    long lines = content.region().pieces().limit(2 * Wording.ENOUGH).count();
    boolean mostlyMoves = content.moves() > 0 && 2 * content.moves() >= lines;
    boolean cutOff = !closed && earlier != null;
    return content.region().listed() || mostlyMoves || cutOff
        ? new Block(content.region(), inside.end(), content.kind(), true, content.moves())
        : earlier;
  }

  private @Nullable Block lastList(RegionSpan span, @Nullable Block earlier) throws IOException {
    Block last = earlier;
    ListScanner scanner = span.scanner();
    boolean hasBrackets = "[({".chars().anyMatch(bracket -> span.indexOf(bracket) < span.end());
    int lastMark = 0;
    while (hasBrackets && scanner.peek() != TextInput.END) {
      Bracket bracket = scanner.bracket();
      if (bracket == Bracket.LIST || bracket == Bracket.LOOSE_LIST) {
        Block list = list(span, scanner, lastMark == '=');
        last = list == null || isRemarkOn(last, list) ? last : list;
      } else if (bracket == Bracket.POSITION) {
        scanner.skipList();
      } else {
        int c = scanner.read();
        lastMark = c > ' ' ? c : lastMark;
      }
    }
    return last;
  }

  /** Reads the list at the scanner, and gives null if it has nothing to do with moves. */
  private @Nullable Block list(RegionSpan span, ListScanner scanner, boolean declared)
      throws IOException {
    RegionSpan.requireFew(++blocks);
    RegionSpan rest = span.from(span.start() + (int) scanner.offset());
    boolean square = scanner.peek() == '[';
    long items = scanner.skipList();
    RegionSpan strays = span.from(span.start() + (int) scanner.offset()).opening(STRAY_MOVES);
    Region region = new Region(List.of(rest.upTo(strays.start()), strays), true);
    WordingFinder search = new WordingFinder(region, given);
    boolean closed = scanner.closer() != TextInput.END;
    boolean meantAsMoves =
        (square && !closed) || (items >= Wording.ENOUGH && !search.sawPositions());
    Kind kind = closed ? (declared ? Kind.DECLARED : Kind.PLAIN) : Kind.CUT_OFF;
    return search.moves() > 0 || meantAsMoves
        ? new Block(region, strays.end(), kind, false, items)
        : null;
  }

  private static boolean isRemarkOn(@Nullable Block earlier, Block list) {
    boolean afterAFence = earlier != null && earlier.fenced() && earlier.moves() >= Wording.ENOUGH;
    return afterAFence && list.kind() != Kind.CUT_OFF && list.moves() < Wording.ENOUGH;
  }

  /** The plain lines after a block, if they take its place or there is none; or else the block. */
  private Block linesOr(@Nullable Block block, List<RegionSpan> plain) {
    int start = block == null ? 0 : block.end();
    Stream<RegionSpan> later = plain.stream().filter(span -> span.end() > start);
    Region lines =
        new Region(later.map(span -> span.from(Math.max(start, span.start()))).toList(), false);
    int moves = new WordingFinder(lines, given).moves();
    return block == null || (moves >= Wording.ENOUGH && yieldsTo(block, lines))
        ? new Block(lines, Integer.MAX_VALUE, Kind.PLAIN, false, moves)
        : block;
  }

  private boolean yieldsTo(Block block, Region lines) {
    long theirs = block.kind() == Kind.DECLARED ? fingerprint(lines) : 0;
    return block.kind() == Kind.PLAIN || (theirs != 0 && theirs != fingerprint(block.region()));
  }

  /** A hash of the pegs of all moves, or 0 if the region cannot be read whole. */
  private long fingerprint(Region region) {
    long[] hash = {0};
    try {
      Wording wording = new WordingFinder(region, given).wording();
      new Audit(wording, (move, line) -> hash[0] = 1_000_003 * hash[0] + move.route())
          .readAll(RegionProse.trim(region, wording));
      return hash[0];
    } catch (BadLine unreadable) {
      return 0;
    }
  }
}
