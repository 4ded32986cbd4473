package hanoi.formats;

import static java.math.BigInteger.ONE;

import hanoi.core.Plan;
import hanoi.core.Puzzle;
import java.math.BigInteger;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Validate;

/** What a printer writes for one case: a whole solution, a window of it, or a shard of either. */
public final class Listing {
  private final Puzzle puzzle;
  private final Plan listed;
  private final Plan plan;
  private final boolean opens;
  private final boolean closes;

  private Listing(Puzzle puzzle, Plan listed, Plan plan, boolean opens, boolean closes) {
    this.puzzle = puzzle;
    this.listed = listed;
    this.plan = plan;
    this.opens = opens;
    this.closes = closes;
  }

  /** The whole solution. */
  public static Listing of(Puzzle puzzle) {
    return new Listing(puzzle, puzzle.plan(), puzzle.plan(), true, true);
  }

  /** A well-formed document of these moves alone, as {@link Plan#window} counts them. */
  public Listing window(BigInteger first, BigInteger last) {
    Plan window = plan.window(first, last);
    return new Listing(puzzle, window, window, true, true);
  }

  /** A window, written as {@code A..B}, {@code A..} or {@code K}. */
  public Listing window(String range) {
    String[] ends = range.split("\\.\\.", 2);
    String expected = "a range such as 5..9, 5.. or 5";
    BigInteger first = number(ends[0], range, expected);
    boolean open = range.endsWith("..") && ends[1].isEmpty();
    BigInteger last =
        open ? plan.length().max(first) : number(ends[ends.length - 1], range, expected);
    Validate.isTrue(first.compareTo(last) <= 0, "the range %s runs backward", Words.quote(range));
    return window(first, last);
  }

  /**
   * Of the L moves listed, those from ⌊(index − 1)L/count⌋ + 1 to ⌊index·L/count⌋. The first shard
   * has the text before them and the last the text after, so the shards join up to this listing.
   */
  public Listing shard(BigInteger index, BigInteger count) {
    Validate.isTrue(
        index.signum() > 0 && index.compareTo(count) <= 0,
        "shard I/S needs 1 <= I <= S: shards count from 1");
    BigInteger length = plan.length();
    BigInteger skipped = index.subtract(ONE).multiply(length).divide(count);
    Plan share = plan.window(skipped.add(ONE), index.multiply(length).divide(count));
    return new Listing(
        puzzle, listed, share, opens && index.equals(ONE), closes && index.equals(count));
  }

  /** A shard, written as {@code I/S}. */
  public Listing shard(String fraction) {
    String expected = "a shard such as 2/8";
    return shard(
        number(StringUtils.substringBefore(fraction, "/"), fraction, expected),
        number(StringUtils.substringAfter(fraction, "/"), fraction, expected));
  }

  /** The same moves, without the text before and after them. */
  public Listing bare() {
    return new Listing(puzzle, listed, plan, false, false);
  }

  /** The moves that will be written. */
  public Plan plan() {
    return plan;
  }

  Puzzle puzzle() {
    return puzzle;
  }

  /** The number of moves in all the shards together. */
  BigInteger listedMoves() {
    return listed.length();
  }

  boolean opens() {
    return opens;
  }

  boolean closes() {
    return closes;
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
