package hanoi.formats.guess;

import java.util.regex.Pattern;

/** What the form of a sentence shows, to tell a move from other text. */
enum Sign {
  /** An arrow, "from" or "to" at a peg; or the same in other names, as in "c -> b". */
  LINK(
      "(?:" + Sign.ARROW + "|from|to) (?:\\w++ ){0,2}\\W*+[PQ]",
      "[PQ] " + Sign.ARROW,
      "\\w (?:" + Sign.ARROW + " \\w |(?<=^ . )to \\w++ $)",
      Sign.DISK + " .*from .+ to \\w|from (?:\\w++ )?[a-z] to "),

  /** A move without words, or in brackets. */
  TERSE("(?<=^ )\\W*+(?:[NQ]\\W*+)?[PQ]\\W*+[PQ]\\W*+$", "[\\[(] (?:[NQ] , )?[PQ] , [PQ] [\\])]"),

  /** It counts only before a peg: "all on C, the small disk on top" speaks of all. */
  ONE_DISK("(?:" + Sign.DISK + "(?= (?!\\( s))|" + Size.WORD + ").*[PQ](?<!dis[kc] .|ring .)"),

  SEVERAL_DISKS(Sign.DISKS + ".*[PQ]", "(?:tower|stack) (?![:( ]*+[PQ]).*[PQ]"),

  /** The task, its result, or the number of its moves. */
  THE_WHOLE(
      Sign.DISKS + "|(?:all|both|done|sol[uv]\\w+|total|task|goal|result|enter) ",
      "[NQ] (?:moves|steps)|(?:moves|steps) .*: $|source .*(?:aux|spare)"),

  /** As in "A and B are empty" and "Pegs: 1, 2, 3". */
  STATE("[PQ] (?:, )?(?:and|or) (?:\\w+ )?[PQ]|[PQ] (?:is|are|has|as) |(?:pegs|rods) \\W*+[PQ]"),

  HEADING(": [* ]*+$"),
  PEGS_ALONE("(?<=^ )(?:(?:[| ]*+(?:peg|rod) [PQ]){3,}+|(?:[| ]*+[PQ]){3,}+)[| ]++$");

  private static final String DISK = "(?:dis[kc]|ring|plate)";
  private static final String DISKS = DISK + "(?:s| \\( s) ";
  private static final String ARROW = "(?:(?:[-=] )++>|<(?: [-=])++|[→⇒⟶←⇐⟵]|onto|rightarrow)";

  private final Pattern pattern;

  Sign(String... alternatives) {
    pattern = Sentence.pattern(alternatives);
  }

  boolean isIn(String form) {
    return pattern.matcher(form).find();
  }
}
