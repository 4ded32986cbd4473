package hanoi.formats.read;

import static java.util.Objects.requireNonNull;

import hanoi.core.IllegalMoveException;
import hanoi.core.Replay;
import hanoi.formats.scan.BadLine;
import hanoi.formats.template.Field;
import hanoi.formats.text.Hint;
import hanoi.formats.words.Alphabet;
import hanoi.formats.words.Alphabets;
import hanoi.formats.words.Words;
import java.util.Map;
import org.apache.commons.lang3.math.NumberUtils;

/**
 * A move as an answer gives it: it may leave out the disk, or name things that do not exist. Each
 * number is 0 if its word names nothing.
 */
public record WrittenMove(Map<Field, String> words, Alphabet names, int disk, int from, int to) {
  /** Takes the fields of a move, of which the two pegs must be there. */
  public static WrittenMove of(Map<Field, String> words, Alphabet names) {
    int from = names.find(requireNonNull(words.get(Field.FROM)));
    int to = names.find(requireNonNull(words.get(Field.TO)));
    return new WrittenMove(words, names, NumberUtils.toInt(words.get(Field.DISK)), from, to);
  }

  /**
   * Makes the move, which stands on this line, in a puzzle with so many pegs.
   *
   * @throws BadLine if its step number is wrong
   * @throws BadMove if it breaks a rule
   */
  public void playOn(Replay replay, int pegs, long line) {
    long move = replay.moves() + 1;
    if (words.containsKey(Field.STEP) && NumberUtils.toLong(words.get(Field.STEP)) != move) {
      throw new BadLine(
          line, "the step number " + quote(Field.STEP) + " is wrong: this is move " + move);
    }
    if (!namesPegs()) {
      throw noSuchPeg(move, pegs, line);
    }
    try {
      moveDisk(replay);
    } catch (IllegalMoveException broken) {
      throw new BadMove(line, broken);
    }
  }

  private void moveDisk(Replay replay) {
    if (disk != 0) {
      replay.move(disk, from, to);
    } else if (words.containsKey(Field.DISK)) {
      String reason = ", but there is no such disk: they count from 1, the smallest";
      throw new IllegalMoveException(
          replay.moves() + 1, "names disk " + quote(Field.DISK) + reason);
    } else {
      replay.moveTop(from, to);
    }
  }

  private BadMove noSuchPeg(long move, int pegs, long line) {
    Field end = from == 0 ? Field.FROM : Field.TO;
    String reason =
        "names peg " + quote(end) + ", but there is no such peg: they are " + names.list(pegs);
    Hint hint = Alphabets.hint(requireNonNull(words.get(end)), pegs);
    return new BadMove(line, new IllegalMoveException(move, reason), hint);
  }

  private String quote(Field field) {
    return Words.quote(requireNonNull(words.get(field)));
  }

  /** Whether it is worded with the pegs' names. */
  boolean namesPegs() {
    return from != 0 && to != 0;
  }
}
