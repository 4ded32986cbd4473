package hanoi.formats.guess;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** What to do with one text of the answer. */
enum Decision {
  USUAL_MOVE,
  /** Played if its source and target are plain, and malformed if not. */
  OTHER_WORDS,
  SKIPPED,
  /** Skipped before or after the moves, and malformed among them. */
  UNCLEAR;

  /** The first rule that fits decides. */
  static Decision on(Sentence text, Sentence usual) {
    if (text.isWordedLike(usual)) {
      return USUAL_MOVE;
    }
    if (text.entry().isListed()) {
      return OTHER_WORDS;
    }
    if (isNoMove(text)) {
      return SKIPPED;
    }
    if (speaksOfOneDisk(text) || text.has(Trait.LINK) || beginsAs(usual, text)) {
      return OTHER_WORDS;
    }
    if (text.named().size() < 2) {
      return SKIPPED;
    }
    return plainMove(text).isPresent() ? OTHER_WORDS : UNCLEAR;
  }

  /** Whether it is a position or commentary. */
  static boolean isNoMove(Sentence text) {
    return Stacks.fill(text.entry().span()) || isFootOfADrawing(text) || isCommentary(text);
  }

  /** The pegs in their order. A bare "1 2 3" may be a move, unless it is spaced out. */
  private static boolean isFootOfADrawing(Sentence text) {
    return text.has(Trait.PEGS_ALONE)
        && text.named()
            .equals(IntStream.rangeClosed(1, text.pegs().spellings().size()).boxed().toList())
        && (!StringUtils.containsOnly(text.form(), "Q| ")
            || text.entry().span().head().contains("  "));
  }

  /** It speaks of several disks, or of the whole and of no route but the task's. */
  private static boolean isCommentary(Sentence text) {
    Predicate<Wording> task = alone -> text.known().isTask(alone.move(text));
    return !speaksOfOneDisk(text)
        && (text.has(Trait.SEVERAL_DISKS)
            || (text.has(Trait.THE_WHOLE) && plainMove(text).stream().allMatch(task)));
  }

  private static boolean speaksOfOneDisk(Sentence text) {
    return text.has(Trait.ONE_DISK) && !text.named().isEmpty();
  }

  /**
   * Whether a lone move is listed or worded as known, names its disk, or goes another way than the
   * task.
   */
  static boolean isNoRemark(Wording move) {
    Sentence text = move.model();
    return text.entry().isListed()
        || text.known().roles(text).isPresent()
        || text.labels().contains(Role.DISK)
        || speaksOfOneDisk(text)
        || (text.has(Trait.LINK) && !text.known().isTask(move.move(text)));
  }

  /** The text's own wording, if the text alone shows its source and target. */
  static Optional<Wording> plainMove(Sentence text) {
    return text.has(Trait.STATE) && !text.has(Trait.LINK)
        ? Optional.empty()
        : Wording.of(List.of(text));
  }

  /** Whether a text has two of a move's first words, or all that comes before its last field. */
  private static boolean beginsAs(Sentence move, Sentence text) {
    String prefix = StringUtils.getCommonPrefix(move.form(), text.form());
    String[] common = StringUtils.split(StringUtils.substringBeforeLast(prefix, " "));
    boolean twoWords = Stream.of(common).filter(StringUtils::isAllLowerCase).count() > 1;
    boolean oneFieldLeft =
        Stream.of(common).filter(Sentence::isField).count() + 1 >= move.values().size();
    // Bare pairs of pegs have no words to compare, so their lengths must match.
    boolean alike = common.length > 1 || text.tokens().size() == move.tokens().size();
    return !text.has(Trait.HEADING) && (twoWords || (oneFieldLeft && alike));
  }
}
