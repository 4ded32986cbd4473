package hanoi.formats.guess;

import static hanoi.formats.guess.FormPattern.DISK;
import static hanoi.formats.guess.FormPattern.FIELD;
import static hanoi.formats.guess.FormPattern.MARKS;
import static hanoi.formats.guess.FormPattern.NUMBER;
import static hanoi.formats.guess.FormPattern.PEG;
import static hanoi.formats.guess.FormPattern.PLURAL;
import static hanoi.formats.guess.FormPattern.anywhere;
import static hanoi.formats.guess.FormPattern.atStart;
import static hanoi.formats.guess.FormPattern.inOrder;

import java.util.regex.Pattern;

/** What the words of a sentence show, to tell a move from other text. Any one pattern will do. */
enum Trait {
  /** An arrow, "from" or "to" that links pegs, even if they have other names. */
  LINK(
      // "to C", "from the spare (B)", "-> C"
      anywhere("(?:" + Trait.ARROW + "|from|to) (?:\\w++ ){0,2}" + Trait.SOME_MARKS + PEG),
      // "A ->"
      anywhere(PEG + " " + Trait.ARROW),
      // "c -> b"
      anywhere("\\w " + Trait.ARROW + " \\w "),
      // "c to b", and nothing else
      atStart("\\w to \\w++ $"),
      // "from c to", "from peg c to"
      anywhere("from (?:\\w++ )?[a-z] to "),
      // "disk one from here to there"
      inOrder(DISK + " ", "from \\S", "to \\w")),

  /** An arrow with a peg right at each end. */
  ARROW_BETWEEN_PEGS(anywhere(PEG + " " + Trait.ARROW + " " + PEG)),

  /** Two words with an arrow between them and no others, as a move on pegs of any name has. */
  ARROW_BETWEEN_WORDS(
      atStart(
          MARKS
              + "(?:"
              + NUMBER
              + MARKS
              + ")?[a-zP]++ "
              + Trait.ARROW
              + " [a-zP]++"
              + MARKS
              + "$")),

  /** A move without words. */
  TERSE(
      // "A-C", "1: A C"
      atStart(MARKS + "(?:" + NUMBER + MARKS + ")?" + PEG + MARKS + PEG + MARKS + "$"),
      // "then (A, C)", "then [1, A, C]"
      anywhere("[\\[(] (?:" + NUMBER + " , )?" + PEG + " , " + PEG + " [\\])]")),

  /** One disk, and later a peg. "All on C, the small disk on top" speaks of all. */
  ONE_DISK(
      // "disk 1 is on C"
      inOrder(DISK + "(?!" + PLURAL + ") ", Trait.PEG_BUT_NO_DISK),
      // "the largest goes to C"
      inOrder(DiskWord.REGEX, Trait.PEG_BUT_NO_DISK)),

  /** Several disks, and later a peg. */
  SEVERAL_DISKS(
      // "two disks to B"
      inOrder(DISK + PLURAL + " ", PEG),
      // "the tower to C"; but in "tower A to tower C", a tower is a peg
      inOrder("(?:tower|stack) (?![:( ]*+" + PEG + ")", PEG)),

  /** Two disks or more by their numbers, as in "disks 1 and 2" and "disks 1-3". */
  NUMBERED_DISKS(anywhere("(?<! all )" + DISK + "s " + NUMBER + " (?:and|[-,&]) " + NUMBER)),

  /** "Move" as the first word, after any step number. */
  ORDER(atStart(MARKS + "(?:step )?(?:" + NUMBER + MARKS + ")?move ")),

  /** The task, its result, or the number of its moves. */
  THE_WHOLE(
      anywhere(DISK + PLURAL + " "),
      anywhere("(?:all|both|done|sol[uv]\\w+|total|task|goal|result|enter) "),
      // "7 moves"
      anywhere(NUMBER + " (?:moves|steps)"),
      // "the steps from A to C:"
      inOrder("(?:moves|steps) ", ": $"),
      // "source A, spare B"
      inOrder("source ", "aux|spare")),

  /** How pegs stand, and not what moves between them. */
  STATE(
      // "A and B", "A, or peg B"
      anywhere(PEG + " (?:, )?(?:and|or) (?:\\w+ )?" + PEG),
      // "A is empty"
      anywhere(PEG + " (?:is|are|has|as) "),
      // "pegs: 1, 2, 3"
      anywhere("(?:pegs|rods) " + MARKS + PEG)),

  /** What a program prints in place of a whole number that it has failed to fill in. */
  FAILED_VALUE(
      anywhere(FormPattern.NO_VALUE + " "),
      // "{n}", "${disk}", "{}"
      anywhere("\\{ [a-z_ ]*+\\}"),
      // "%d"
      anywhere("% [a-z] "),
      // "2.0"
      anywhere("\\d++\\.\\d++ ")),

  /** A place for the disk that holds something other than a number. */
  NO_NUMBER_FOR_THE_DISK(
      // "disk foo from A"; but not "disk from A", "disk: A to C" or "disk d1"
      anywhere(
          DISK
              + " (?:(?:id|no|number|[-_:=(\\[*#.,)\\]|>→]) )*+"
              + ("(?!$|" + FIELD + "|[a-z] " + NUMBER + "|(?:" + Trait.AFTER_A_DISK + ") )")),
      // "move n from A"
      anywhere("move [b-z?] (?!" + NUMBER + ")"),
      // "[x, A, C]"
      anywhere("[\\[(] [^,\\[(NQ]*+, " + PEG + " , " + PEG + " [\\])]")),

  /** A closing colon, which may be bold. */
  CLOSING_COLON(anywhere(": [* ]*+$")),

  /** The disks of one peg, or of all. */
  STACKS(
      // "[]", which Stacks.erase leaves of a position, and "after move 3: []"
      atStart("(?=.*\\[ \\])" + MARKS + Trait.CAPTION + "$"),
      // "peg A [3, 2]", "**spare**: empty"
      atStart(
          MARKS
              + "(?:(?:peg|rod|tower) )?(?:P|source|spare|auxiliary|target|destination) [* ]*+[:=|\\[(]"
              + ("(?:\\W|" + NUMBER + "|empty)*+$"))),

  /** Three pegs or more and nothing else, as under a drawing. */
  PEGS_ALONE(
      // "| peg 1 | peg 2 | peg 3 |"
      atStart("(?:[| ]*+(?:peg|rod) " + PEG + "){3,}+[| ]++$"),
      // "A B C"
      atStart("(?:[| ]*+" + PEG + "){3,}+[| ]++$"));

  /** An arrow to the right. Its shaft is tried only from its first dash, however long it is. */
  private static final String ARROW_TO_THE_RIGHT = "(?<![-=] )(?:[-=] )++>|[→⇒⟶]|onto|rightarrow";

  private static final String ARROW_TO_THE_LEFT = "<(?: [-=])++|[←⇐⟵]";
  private static final String ARROW = "(?:" + ARROW_TO_THE_RIGHT + "|" + ARROW_TO_THE_LEFT + ")";

  /**
   * A few marks. Arrows are marks too, so without a bound each of a long row would scan all the
   * others.
   */
  private static final String SOME_MARKS = "\\W{0,40}+";

  /** Up to four words, and any number before a colon. The number of a disk makes it no caption. */
  private static final String CAPTION =
      "(?:[a-z]++" + MARKS + "){0,4}+" + ("(?:(?<!dis[kc] |ring )" + NUMBER + " :" + MARKS + ")?");

  /** The words with which a move goes on after a disk that has no number. */
  private static final String AFTER_A_DISK =
      "from|to|onto|on|off|of|at|in|src|source|peg|rod|post|pole|tower|stack"
          + "|that|is|was|has|will|go|move|[a-z]+(?:es|ed|ing)";

  /** A peg, but not the number in "disk 2", which looks like one where the pegs are numbered. */
  private static final String PEG_BUT_NO_DISK = "(?<!dis[kc] |ring )" + PEG;

  private final Pattern pattern;

  Trait(String... alternatives) {
    pattern = FormPattern.anyOf(alternatives);
  }

  boolean isIn(CharSequence form) {
    return pattern.matcher(form).find();
  }
}
