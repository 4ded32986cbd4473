package hanoi.formats.guess;

import hanoi.formats.read.Bracket;
import hanoi.formats.read.ListScanner;
import hanoi.formats.text.BadLine;
import hanoi.formats.text.TextInput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.OptionalLong;
import java.util.regex.Pattern;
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
    LINES,
    LIST,
    /** A closed list after {@code =}, in a fence or not. */
    DECLARED,
    /** A list that breaks off. */
    CUT_OFF
  }

  /** What may be the answer, and where the text after it begins. */
  private record Block(Region region, int end, Kind kind, boolean fenced, int moves) {}

  private final Given given;
  private int blocks;

  RegionFinder(Given given) {
    this.given = given;
  }

  Region find(RegionSpan reply) throws IOException {
    List<RegionSpan> outside = new ArrayList<>();
    Block last = null;
    for (RegionSpan span : RegionTags.narrow(reply)) {
      Iterator<RegionSpan> marks = span.findAll('`', FENCE).iterator();
      for (int at = span.start(); at < span.end(); ) {
        RegionSpan opening = marks.hasNext() ? marks.next() : span.from(span.end());
        RegionSpan closing = marks.hasNext() ? marks.next() : span.from(span.end());
        RegionSpan plain = span.from(at).upTo(opening.start());
        outside.add(plain);
        last = lastList(plain, last);
        if (opening.start() < span.end()) {
          last =
              fenceOr(
                  last,
                  span.from(opening.end()).upTo(closing.start()),
                  closing.start() < span.end());
        }
        at = closing.end();
      }
    }
    return linesOr(last, outside).region();
  }

  /** The fence, unless it is a program or prose that only mentions a move or two. */
  private @Nullable Block fenceOr(@Nullable Block earlier, RegionSpan inside, boolean closed)
      throws IOException {
    RegionSpan.requireFew(++blocks);
    Block content = linesOr(lastList(inside, null), List.of(inside));
    boolean cutOff = !closed && earlier != null;
    if (content.kind() == Kind.LINES && !cutOff && !isMostlyMoves(content)) {
      return earlier;
    }
    return new Block(content.region(), inside.end(), content.kind(), true, content.moves());
  }

  private static boolean isMostlyMoves(Block block) throws IOException {
    int[] pieces = {0};
    block.region().read(piece -> ++pieces[0] <= 2 * Wording.ENOUGH);
    return block.moves() >= Wording.ENOUGH || (block.moves() > 0 && 2 * block.moves() >= pieces[0]);
  }

  private @Nullable Block lastList(RegionSpan span, @Nullable Block earlier) throws IOException {
    if (!span.hasAnyOf("[({")) {
      return earlier;
    }
    Block last = earlier;
    ListScanner scanner = span.scanner();
    int lastMark = 0;
    while (scanner.peek() != TextInput.END) {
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
    int start = span.start() + (int) scanner.offset();
    boolean square = scanner.peek() == '[';
    long items = scanner.skipList();
    RegionSpan list = span.from(start).upTo(span.start() + (int) scanner.offset());
    RegionSpan strays = span.from(list.end()).opening(STRAY_MOVES);
    Region region = new Region(list, strays == null ? List.of() : List.of(strays));
    WordingFinder search = new WordingFinder(region, given);
    boolean closed = scanner.closer() != TextInput.END;
    if (search.moves() == 0
        && (closed || !square)
        && (items < Wording.ENOUGH || search.sawPositions())) {
      return null;
    }
    Kind kind = closed ? (declared ? Kind.DECLARED : Kind.LIST) : Kind.CUT_OFF;
    int moves = (int) Math.min(items, Wording.ENOUGH);
    return new Block(region, strays == null ? list.end() : strays.end(), kind, false, moves);
  }

  private static boolean isRemarkOn(@Nullable Block earlier, Block list) {
    return earlier != null
        && earlier.fenced()
        && earlier.moves() >= Wording.ENOUGH
        && list.kind() != Kind.CUT_OFF
        && list.moves() < Wording.ENOUGH;
  }

  /** The plain lines after a block, if they take its place or there is none; or else the block. */
  private Block linesOr(@Nullable Block block, List<RegionSpan> plain) throws IOException {
    Region lines =
        new Region(
            null, RegionSpan.clip(plain, block == null ? 0 : block.end(), Integer.MAX_VALUE));
    int moves = new WordingFinder(lines, given).moves();
    boolean stands =
        block != null
            && (moves < Wording.ENOUGH
                || block.kind() == Kind.CUT_OFF
                || (block.kind() == Kind.DECLARED && !areOtherMoves(lines, block.region())));
    return block != null && stands
        ? block
        : new Block(lines, Integer.MAX_VALUE, Kind.LINES, false, moves);
  }

  private boolean areOtherMoves(Region lines, Region list) throws IOException {
    OptionalLong theirs = fingerprint(lines);
    return theirs.isPresent() && !theirs.equals(fingerprint(list));
  }

  /** A hash of the pegs of all moves, unless the region cannot be read whole. */
  private OptionalLong fingerprint(Region region) throws IOException {
    Wording wording = new WordingFinder(region, given).wording();
    if (wording == null) {
      return OptionalLong.empty();
    }
    long[] hash = {0};
    try {
      new Audit(wording, (move, line) -> hash[0] = 1_000_003 * hash[0] + move.route())
          .readAll(RegionProse.trim(region, wording));
      return OptionalLong.of(hash[0]);
    } catch (BadLine unreadable) {
      return OptionalLong.empty();
    }
  }
}
