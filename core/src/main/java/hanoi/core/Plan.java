package hanoi.core;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.apache.commons.lang3.Validate;

/**
 * A list of moves that is never stored: it knows its length and the smaller plans that it is made
 * of. Plans are immutable. Get one from {@link Puzzle#plan()}.
 */
public abstract sealed class Plan implements Iterable<Move>
    permits Transfer,
        FrameStewart,
        RuledTower,
        Gathering,
        Search,
        Sequence,
        Window,
        TransferWindow {
  /** Stands for a length that is more than anything could ever play or write in one piece. */
  static final long TOO_LONG = Long.MAX_VALUE;

  Plan() {}

  /**
   * Counts the moves, without playing them.
   *
   * @return the number of moves
   */
  public abstract BigInteger length();

  /** The plans that make up this one, in order. It is never called on a single move. */
  abstract List<Plan> parts();

  /**
   * Plays every move into a sink, in order. An exception from the sink ends the play and is passed
   * on.
   *
   * @param solver plays the towers on three pegs that the plan is made of
   * @param sink takes the moves
   */
  public void play(Solver solver, MoveSink sink) {
    walk(
        part -> {
          if (part instanceof Transfer transfer && transfer.disks() <= Solver.MAX_DISKS) {
            if (transfer.disks() > 0) {
              transfer.play(solver, sink);
            }
            return true;
          }
          return false;
        });
  }

  /**
   * Finds the moves as they are asked for. {@link #play} is faster, as it allocates none.
   *
   * @return the moves, in order
   */
  @Override
  public final Iterator<Move> iterator() {
    return Spliterators.iterator(spliterator());
  }

  /**
   * Finds the moves as they are asked for, so a tower of any height can be streamed.
   *
   * @return the moves, as a lazy and ordered stream
   */
  public final Stream<Move> stream() {
    return StreamSupport.stream(spliterator(), false);
  }

  @Override
  public final Spliterator<Move> spliterator() {
    Deque<Plan> pending = new ArrayDeque<>(List.of(this));
    return new Spliterators.AbstractSpliterator<>(
        Long.MAX_VALUE, Spliterator.ORDERED | Spliterator.NONNULL | Spliterator.IMMUTABLE) {
      @Override
      public boolean tryAdvance(Consumer<? super Move> action) {
        for (Plan plan = pending.poll(); plan != null; plan = pending.poll()) {
          if (!(plan instanceof Transfer transfer) || transfer.disks() > 1) {
            plan.openOnto(pending);
          } else if (transfer.disks() == 1) {
            action.accept(new Move(transfer.smallest(), transfer.from(), transfer.to()));
            return true;
          }
        }
        return false;
      }
    };
  }

  /**
   * Opens this plan into parts of 1 to {@code maxMoves} moves, and hands them on in order. A large
   * plan is the same few parts over and over, and those are equal, so what is made of one can be
   * kept.
   *
   * @param maxMoves the most moves that a part may have
   * @param action takes each part
   * @throws IllegalArgumentException if {@code maxMoves} is less than 1
   */
  public final void forEachPart(long maxMoves, Consumer<Plan> action) {
    Validate.isTrue(maxMoves >= 1, "a part has at least one move");
    walk(
        part -> {
          if (!part.recurs()) {
            return false;
          }
          long moves = part.lengthAsLong();
          if (moves == TOO_LONG || moves > maxMoves) {
            return false;
          }
          if (moves > 0) {
            action.accept(part);
          }
          return true;
        });
  }

  /** Whether this kind of plan has {@code equals}, so that it is known again where it recurs. */
  boolean recurs() {
    return false;
  }

  /** The length, or {@link #TOO_LONG}. It is asked of every part that is written. */
  long lengthAsLong() {
    BigInteger length = length();
    return length.bitLength() < Long.SIZE ? length.longValue() : TOO_LONG;
  }

  /**
   * Cuts out a range of the moves. Those before it are skipped, not played.
   *
   * @param first the first move of the range, counted from 1
   * @param last the last move of the range, or {@code first} − 1 for an empty one
   * @return a plan of these moves alone
   * @throws IllegalArgumentException if the range runs backward, or lies partly outside this plan
   */
  public final Plan window(BigInteger first, BigInteger last) {
    BigInteger skipped = first.subtract(ONE);
    Validate.isTrue(first.signum() > 0, "moves count from 1");
    Validate.isTrue(skipped.compareTo(last) <= 0, "the range runs backward");
    BigInteger length = length();
    Validate.isTrue(
        last.compareTo(length) <= 0, "past the end: the total number of moves is %s", length);
    return slice(skipped, last.subtract(skipped));
  }

  static BigInteger totalLength(List<Plan> plans) {
    BigInteger total = ZERO;
    for (Plan plan : plans) {
      total = total.add(plan.length());
    }
    return total;
  }

  Plan slice(BigInteger skipped, BigInteger length) {
    return new Window(this, skipped, length);
  }

  /** Puts the disks where this plan leaves them, or returns false if only its parts know that. */
  boolean jumpToEnd(byte[] pegOfDisk) {
    return false;
  }

  /** Offers each part in order, opening those that are not taken whole. */
  final void walk(Predicate<Plan> takeWhole) {
    // Plans nest as deep as there are disks: too deep for the call stack.
    Deque<Plan> pending = new ArrayDeque<>();
    for (Plan plan = this; plan != null; plan = pending.poll()) {
      if (!takeWhole.test(plan)) {
        plan.openOnto(pending);
      }
    }
  }

  private void openOnto(Deque<Plan> pending) {
    List<Plan> parts = parts();
    for (int i = parts.size() - 1; i >= 0; i--) {
      pending.push(parts.get(i));
    }
  }
}
