package hanoi.formats.guess;

import java.util.regex.Pattern;

/** What the form of a sentence shows, to tell a move from other text. */
enum Trait {
  /** An arrow, "from" or "to" at a peg; or the same in other names, as in "c -> b". */
  LINK(
      "(?:" + Trait.ARROW + "|from|to) (?:\\w++ ){0,2}\\W*+[PQ]",
      "[PQ] " + Trait.ARROW,
      "\\w (?:" + Trait.ARROW + " \\w |(?<=^ . )to \\w++ $)",
      Trait.DISK + " .*from .+ to \\w|from (?:\\w++ )?[a-z] to "),

  /** A move without words, or in brackets. */
  TERSE("(?<=^ )\\W*+(?:[NQ]\\W*+)?[PQ]\\W*+[PQ]\\W*+$", "[\\[(] (?:[NQ] , )?[PQ] , [PQ] [\\])]"),

  /** It counts only before a peg: "all on C, the small disk on top" speaks of all. */
  ONE_DISK("(?:" + Trait.DISK + "(?= (?!\\( s))|" + DiskWord.WORD + ").*[PQ](?<!dis[kc] .|ring .)"),

  SEVERAL_DISKS(Trait.DISKS + ".*[PQ]", "(?:tower|stack) (?![:( ]*+[PQ]).*[PQ]"),

  /** The task, its result, or the number of its moves. */
  THE_WHOLE(
      Trait.DISKS + "|(?:all|both|done|sol[uv]\\w+|total|task|goal|result|enter) ",
      "[NQ] (?:moves|steps)|(?:moves|steps) .*: $|source .*(?:aux|spare)"),

  /** As in "A and B are empty" and "Pegs: 1, 2, 3". */
  STATE("[PQ] (?:, )?(?:and|or) (?:\\w+ )?[PQ]|[PQ] (?:is|are|has|as) |(?:pegs|rods) \\W*+[PQ]"),

  HEADING(": [* ]*+$"),
  PEGS_ALONE("(?<=^ )(?:(?:[| ]*+(?:peg|rod) [PQ]){3,}+|(?:[| ]*+[PQ]){3,}+)[| ]++$");

  private static final String DISK = "(?:dis[kc]|ring|plate)";
  private static final String DISKS = DISK + "(?:s| \\( s) ";
  private static final String ARROW = "(?:(?:[-=] )++>|<(?: [-=])++|[→⇒⟶←⇐⟵]|onto|rightarrow)";

  private final Pattern pattern;

  Trait(String... alternatives) {
    pattern = Sentence.pattern(alternatives);
  }

  boolean isIn(String form) {
    return pattern.matcher(form).find();
  }
}
