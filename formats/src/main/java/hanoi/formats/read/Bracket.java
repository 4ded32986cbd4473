package hanoi.formats.read;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a square bracket opens, outside a list of moves. */
enum Bracket {
  /** The pegs' stacks, as in [[3,2,1],[],[]]. */
  POSITION("\\[(?:[\\s,]*+\\[[\\d\\s,.]*+]){3,}+[\\s,]*+]"),
  /** Moves, or something that was meant as such; but not [[1]] or [[disk, from, to]]. */
  LIST(
      "\\[\\s*+(?:\\[(?!\\d++]]|[\\s\\[]*+(?!null)\\p{L}[\\p{L},_ ]*+(?!\\d))|[({`]|#(?!\\d)|/[/*]|$)"),
  MOVE("\\[\\s*+\\d++(?:\\s*+,\\s*+[\"']?[\\p{L}\\p{N}_]++[\"']?){2}\\s*+]"),
  EMPTY("\\[\\s*+]"),
  /** Words, a citation or a formula. */
  PROSE(".");

  /** So much of the text tells them apart. */
  static final int HEAD = 400;

  private final Pattern start;

  Bracket(String start) {
    this.start = Pattern.compile(start);
  }

  static Bracket of(String head) {
    return Stream.of(values()).filter(kind -> kind.begins(head)).findFirst().orElseThrow();
  }

  /** Three moves name some number twice; the pegs of a position never do. */
  private boolean begins(String head) {
    Matcher match = start.matcher(head);
    return match.lookingAt() && (this != POSITION || Stacks.areDistinct(match.group()));
  }

  /** How many characters of a head it is sure of. */
  int length(String head) {
    return start.matcher(head).results().findFirst().orElseThrow().end();
  }
}
