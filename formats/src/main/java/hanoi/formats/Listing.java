package hanoi.formats;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import hanoi.core.Plan;
import hanoi.core.Puzzle;
import hanoi.formats.text.BadInputException;
import hanoi.formats.words.Words;
import java.math.BigInteger;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** What a printer writes for one case: a whole solution, a window of it, or a shard of either. */
public final class Listing {
  final Puzzle puzzle;
  final Plan plan;

  /** The number of moves in all the shards together. */
  final BigInteger listedMoves;

  /** Whether it has the text before the moves, and the text after them. */
  final boolean opens;

  final boolean closes;
  private final BigInteger skipped;
  private final BigInteger length;

  private Listing(
      Puzzle puzzle,
      BigInteger skipped,
      Plan plan,
      @Nullable Listing whole,
      boolean opens,
      boolean closes) {
    this.puzzle = puzzle;
    this.skipped = skipped;
    this.plan = plan;
    this.length = plan.length();
    this.listedMoves = whole == null ? length : whole.listedMoves;
    this.opens = opens;
    this.closes = closes;
  }

  /**
   * Lists a whole solution.
   *
   * @param puzzle the puzzle to solve
   * @return the listing of all its moves
   */
  public static Listing of(Puzzle puzzle) {
    return new Listing(puzzle, ZERO, puzzle.plan(), null, true, true);
  }

  /**
   * Cuts out a range of the moves, as a well-formed document of its own.
   *
   * @param first the first move of the range, counted from 1
   * @param last its last move
   * @return the listing of these moves alone
   * @throws BadInputException if the range runs backward, or lies partly outside this listing
   */
  public Listing window(BigInteger first, BigInteger last) {
    Plan window = BadInputException.fromCore(() -> plan.window(first, last));
    return new Listing(puzzle, skipped.add(first).subtract(ONE), window, null, true, true);
  }

  /**
   * Cuts out a range of the moves that is written as on the command line.
   *
   * @param range {@code A..B}, {@code A..} or {@code K}
   * @return the listing of these moves alone
   * @throws BadInputException if that is no range, or it lies partly outside this listing
   */
  public Listing window(String range) {
    String[] ends = range.split("\\.\\.", 2);
    String expected = "a range such as 5..9, 5.. or 5";
    BigInteger first = number(ends[0], range, expected);
    boolean open = range.endsWith("..") && ends[1].isEmpty();
    BigInteger last = open ? length.max(first) : number(ends[ends.length - 1], range, expected);
    BadInputException.require(
        first.compareTo(last) <= 0, "the range " + Words.quote(range) + " runs backward");
    return window(first, last);
  }

  /**
   * The shard {@code I/S}: of the L moves listed, those from ⌊(I − 1)L/S⌋ + 1 to ⌊IL/S⌋. The first
   * shard has the text before them and the last the text after, so the shards join up to this
   * listing.
   *
   * @param fraction I and S, as in {@code 2/8}
   * @return the listing of that shard
   * @throws BadInputException unless that is a fraction with 1 ≤ I ≤ S
   */
  public Listing shard(String fraction) {
    String expected = "a shard such as 2/8";
    BigInteger index = number(StringUtils.substringBefore(fraction, "/"), fraction, expected);
    BigInteger count = number(StringUtils.substringAfter(fraction, "/"), fraction, expected);
    BadInputException.require(
        index.signum() > 0 && index.compareTo(count) <= 0,
        "shard I/S needs 1 <= I <= S: shards count from 1");

    BigInteger before = index.subtract(ONE).multiply(length).divide(count);
    Plan share = plan.window(before.add(ONE), index.multiply(length).divide(count));
    return new Listing(
        puzzle,
        skipped.add(before),
        share,
        this,
        opens && index.equals(ONE),
        closes && index.equals(count));
  }

  /**
   * Counts the moves of this listing.
   *
   * @return the number of moves that will be written
   */
  public BigInteger length() {
    return length;
  }

  /**
   * Counts the moves that a window or a shard leaves out at the start.
   *
   * @return the number of moves in the whole solution before this listing's first
   */
  public BigInteger skipped() {
    return skipped;
  }

  boolean isWhole() {
    return opens && closes && plan.equals(puzzle.plan());
  }

  private static BigInteger number(String word, String whole, String expected) {
    return Words.number(word.strip())
        .orElseThrow(
            () -> new BadInputException("expected " + expected + ", found " + Words.quote(whole)));
  }
}
