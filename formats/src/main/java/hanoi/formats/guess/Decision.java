package hanoi.formats.guess;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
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
    if (text.namedPegs().size() < 2) {
      return SKIPPED;
    }
    return plainMove(text).isPresent() ? OTHER_WORDS : UNCLEAR;
  }

  /** Whether it is a position or commentary. */
  static boolean isNoMove(Sentence text) {
    return Stacks.fill(text.entry().span()) || isFootOfADrawing(text) || isCommentary(text);
  }

  /**
   * Whether it has the pegs in their order. A bare "1 2 3" may be a move, unless it is spaced out.
   */
  private static boolean isFootOfADrawing(Sentence text) {
    if (!text.has(Trait.PEGS_ALONE)) {
      return false;
    }
    List<Integer> inOrder = IntStream.rangeClosed(1, text.known().pegs()).boxed().toList();
    boolean bareNumbers =
        text.tokens().stream()
            .allMatch(
                token -> token.kind() == Token.Kind.NUMBER_OR_PEG || token.text().equals("|"));
    boolean spacedOut = text.entry().span().head().contains("  ");
    return text.namedPegs().equals(inOrder) && (!bareNumbers || spacedOut);
  }

  /** Whether it speaks of several disks, or of the whole and of no route but the task's. */
  private static boolean isCommentary(Sentence text) {
    if (speaksOfOneDisk(text)) {
      return false;
    }
    if (text.has(Trait.SEVERAL_DISKS)) {
      return true;
    }
    return text.has(Trait.THE_WHOLE)
        && plainMove(text).stream().allMatch(alone -> text.known().isTask(alone.move(text)));
  }

  private static boolean speaksOfOneDisk(Sentence text) {
    return text.has(Trait.ONE_DISK) && !text.namedPegs().isEmpty();
  }

  /**
   * Whether a lone move is listed or worded as given, names its disk, or goes another way than the
   * task.
   */
  static boolean isNoRemark(Wording move) {
    Sentence text = move.model();
    return text.entry().isListed()
        || text.givenRoles().isPresent()
        || text.labels().contains(Role.DISK)
        || speaksOfOneDisk(text)
        || (text.has(Trait.LINK) && !text.known().isTask(move.move(text)));
  }

  /** The text's own wording, if the text alone shows its source and target. */
  static Optional<Wording> plainMove(Sentence text) {
    if (text.has(Trait.STATE) && !text.has(Trait.LINK)) {
      return Optional.empty();
    }
    return RoleGuesser.wordingOf(List.of(text));
  }

  /** Whether a text has two of a move's first words, or all that comes before its last field. */
  private static boolean beginsAs(Sentence move, Sentence text) {
    if (text.has(Trait.HEADING)) {
      return false;
    }
    List<Token> common = commonStart(move.tokens(), text.tokens());
    long words = common.stream().map(Token::symbol).filter(StringUtils::isAllLowerCase).count();
    long fields = common.stream().filter(Token::isField).count();
    boolean oneFieldLeft = fields + 1 >= move.values().size();
    // Bare pairs of pegs have no words to compare, so their lengths must match.
    boolean alike = common.size() > 1 || text.tokens().size() == move.tokens().size();
    return words > 1 || (oneFieldLeft && alike);
  }

  private static List<Token> commonStart(List<Token> one, List<Token> other) {
    int same = 0;
    while (same < Math.min(one.size(), other.size())
        && one.get(same).symbol().equals(other.get(same).symbol())) {
      same++;
    }
    return one.subList(0, same);
  }
}
