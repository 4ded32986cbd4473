package hanoi.formats.read;

import static java.util.Objects.requireNonNull;

import hanoi.core.IllegalMoveException;
import hanoi.core.Replay;
import hanoi.formats.text.Alphabet;
import hanoi.formats.text.Alphabets;
import hanoi.formats.text.BadLine;
import hanoi.formats.text.Field;
import hanoi.formats.text.Words;
import java.util.Map;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;

/** A move as an answer gives it: it may leave out the disk, or name things that do not exist. */
public final class WrittenMove {
  private final Alphabet names;
  private final @Nullable String stepWord;
  private final @Nullable String diskWord;
  private final String fromWord;
  private final String toWord;

  /** Each is 0 if its word names nothing. */
  private final int disk;

  private final int from;
  private final int to;

  WrittenMove(
      @Nullable String stepWord,
      @Nullable String diskWord,
      String fromWord,
      String toWord,
      Alphabet names) {
    this.names = names;
    this.stepWord = stepWord;
    this.diskWord = diskWord;
    this.fromWord = fromWord;
    this.toWord = toWord;
    this.disk = NumberUtils.toInt(diskWord);
    this.from = names.find(fromWord);
    this.to = names.find(toWord);
  }

  /** Takes the fields of a move, of which the two pegs must be there. */
  public static WrittenMove of(Map<Field, String> fields, Alphabet names) {
    return new WrittenMove(
        fields.get(Field.STEP),
        fields.get(Field.DISK),
        requireNonNull(fields.get(Field.FROM)),
        requireNonNull(fields.get(Field.TO)),
        names);
  }

  public void playOn(Replay replay, int pegs, long line) {
    if (stepWord != null && NumberUtils.toLong(stepWord, -1) != replay.moves() + 1) {
      throw new BadLine(
          line,
          "the step number "
              + Words.quote(stepWord)
              + " is wrong: this is move "
              + (replay.moves() + 1));
    }
    if (!namesPegs()) {
      String word = from == 0 ? fromWord : toWord;
      String reason = "names peg " + Words.quote(word) + ", but there is no such peg: they are ";
      throw Faults.illegal(
          line, replay.moves() + 1, reason + names.list(pegs), Alphabets.hint(word, pegs));
    }
    if (diskWord == null) {
      replay.moveTop(from, to);
    } else if (disk == 0) {
      throw new IllegalMoveException(
          replay.moves() + 1,
          "names disk "
              + Words.quote(diskWord)
              + ", but there is no such disk: they count from 1, the smallest");
    } else {
      replay.move(disk, from, to);
    }
  }

  /** Whether it is worded with the pegs' names. */
  boolean namesPegs() {
    return from != 0 && to != 0;
  }
}
