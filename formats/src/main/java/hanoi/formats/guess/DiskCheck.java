package hanoi.formats.guess;

import hanoi.core.Replay;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Holds all that a sentence says of its disk, besides the disk's number, against its move. */
final class DiskCheck {
  private DiskCheck() {}

  /**
   * Requires that what stands in the disk's place is a disk, and that a count of disks is 1.
   *
   * @throws BadLine if it is not
   */
  static void requireOneDisk(Sentence text, Wording wording, Wording usual) {
    if (hasNoDiskInItsPlace(text, wording, usual) && text.givenRoles().isEmpty()) {
      throw text.entry().badLine("has no disk where it should name one");
    }
    int count = wording.roles().indexOf(Role.COUNT);
    if (count >= 0 && !text.values().get(count).equals("1")) {
      throw text.entry().badLine("moves another number of disks than one");
    }
  }

  private static boolean hasNoDiskInItsPlace(Sentence text, Wording wording, Wording usual) {
    if (text.labels().contains(Role.DISK)) {
      return false;
    }
    if (text.has(Trait.FAILED_VALUE)) {
      return true;
    }
    if (text.form().diskWord().isPresent()) {
      return false;
    }
    if (text.has(Trait.NO_NUMBER_FOR_THE_DISK)) {
      return true;
    }
    if (wording.roles().contains(Role.DISK)) {
      return false;
    }
    boolean tableHasDisks = text.entry().labels().contains(Role.DISK);
    return tableHasDisks || differsOnlyInTheDisk(text, usual);
  }

  /** Whether a sentence is the usual move, with a word where that has the disk's number. */
  private static boolean differsOnlyInTheDisk(Sentence text, Wording usual) {
    int field = usual.roles().indexOf(Role.DISK);
    if (field < 0 || text.tokens().size() != usual.model().tokens().size()) {
      return false;
    }
    int place = usual.model().placeOf(field);
    List<Token> mended = new ArrayList<>(text.tokens());
    mended.set(place, usual.model().tokens().get(place));
    return Form.textOf(mended).equals(usual.model().form().text());
  }

  /**
   * Requires that a word such as "largest" fits the disk that has just been put on a peg.
   *
   * @throws BadLine if it does not
   */
  static void requireWordFits(Sentence text, Replay replay, int peg) {
    Optional<DiskWord> word = text.form().diskWord();
    if (word.isPresent() && !word.get().fitsTopOf(peg, replay.position())) {
      throw text.entry().badLine("moves another disk than it names");
    }
  }
}
