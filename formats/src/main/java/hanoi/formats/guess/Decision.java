package hanoi.formats.guess;

import java.util.List;
import org.apache.commons.lang3.StringUtils;

/** What to do with one text of the answer. Among the moves, little is skipped. */
enum Decision {
  /** A move in the usual wording, which is played. */
  USUAL_MOVE,
  /**
   * What may be a move. It is played if its source and target are plain, and is malformed if not.
   */
  MOVE_IN_OTHER_WORDS,
  /** A move of more than one disk, which is malformed. */
  MOVE_OF_SEVERAL_DISKS,
  /** A position. It is skipped, and the run of moves goes on unbroken. */
  POSITION,
  /** A heading, or text without a number or a peg. It is skipped, but breaks the run of moves. */
  ASIDE,
  /** Any other text. It is skipped before or after the moves, and is malformed among them. */
  REMARK;

  /** The first rule that fits decides. */
  static Decision on(Sentence text, Sentence usual) {
    if (text.isWordedLike(usual)) {
      return USUAL_MOVE;
    }
    if (text.entry().isListed()) {
      return MOVE_IN_OTHER_WORDS;
    }
    if (text.entry().kind() == Entry.Kind.LATER_HEADER) {
      return ASIDE;
    }
    if (Stacks.isPosition(text)) {
      return POSITION;
    }
    boolean aboutTheWhole = Commentary.isAboutTheWhole(text);
    if (!aboutTheWhole && mayBeAMove(text, usual)) {
      return MOVE_IN_OTHER_WORDS;
    }
    if (Heading.isMarked(text, usual) || !Commentary.mayNameNumberOrPeg(text)) {
      return ASIDE;
    }
    return aboutTheWhole && Commentary.movesSeveralDisks(text) ? MOVE_OF_SEVERAL_DISKS : REMARK;
  }

  /** Whether a text is a position or commentary, whatever the usual move may be. */
  static boolean isNoMove(Sentence text) {
    return Stacks.isPosition(text) || Commentary.isAboutTheWhole(text);
  }

  private static boolean mayBeAMove(Sentence text, Sentence usual) {
    return text.speaksOfOneDisk()
        || text.has(Trait.LINK)
        || text.has(Trait.ARROW_BETWEEN_WORDS)
        || beginsAs(usual, text)
        || text.asLoneMove().isPresent()
        || isMoveOnUnknownPeg(text, usual)
        || ordersOneDisk(text, usual);
  }

  /**
   * Whether a text begins as "Move disk 2" does and is no heading, wherever it may send that disk.
   */
  static boolean ordersOneDisk(Sentence text, Sentence usual) {
    return text.has(Trait.ORDER)
        && text.labels().contains(Role.DISK)
        && !Heading.isMarked(text, usual);
  }

  /** Whether a text would be a move, if only its pegs existed. */
  static boolean isMoveOnUnknownPeg(Sentence text, Sentence usual) {
    Sentence lenient = text.parser().withUnknownPegs(text);
    if (lenient.isWordedLike(text)) {
      // Any number looks like a numbered peg already, so a pair counts only on a line of its own.
      return text.has(Trait.TERSE) && !text.namedPegs().isEmpty() && text.entry().isWhole();
    }
    long pegs = lenient.tokens().stream().filter(token -> token.kind() == Token.Kind.PEG).count();
    boolean pairsAKnownPeg = pegs == 2 && text.namedPegs().size() == 1 && !lenient.has(Trait.STATE);
    return pairsAKnownPeg
        || lenient.isWordedLike(usual)
        || lenient.has(Trait.TERSE)
        || lenient.has(Trait.LINK);
  }

  /** Whether a text has two of a move's first words, or all that comes before its last field. */
  private static boolean beginsAs(Sentence move, Sentence text) {
    if (text.has(Trait.CLOSING_COLON)) {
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
