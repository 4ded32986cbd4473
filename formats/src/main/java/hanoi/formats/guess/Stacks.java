package hanoi.formats.guess;

import hanoi.core.Position;
import hanoi.formats.read.ListedPosition;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/** Recognises a position that is written as the pegs' stacks, so that it is not read as moves. */
final class Stacks {
  private static final String NOUN = "(?i:peg|rod|post|pole|tower|stack)\\x20?";

  /** Disks in brackets, as in "[3, 2]". */
  private static final String STACK = "[\\[(][\\d\\x20,]{0,999}+[\\])]";

  /** A stack, which is its only group, and any name in front of it. */
  private static final String NAMED_STACK =
      """
      (?: \\b (?: %s )? \\w                   # the name, as in A and Peg 1
          ['"*]{0,2} \\x20? [:=] [*\\x20]{0,3}+ )?
      ( %s )
      """
          .formatted(NOUN, STACK);

  private static final String BETWEEN_STACKS = "[\\s,;|*'\"-]{0,20}+";

  /** For each number of pegs, so many stacks in a row, as in "A: [3, 2], B: [], C: [1]". */
  private static final List<Pattern> ALL_PEGS =
      IntStream.rangeClosed(0, Position.MAX_PEGS)
          .mapToObj(pegs -> StringUtils.repeat(NAMED_STACK, BETWEEN_STACKS, pegs))
          .map(regex -> Pattern.compile(regex, Pattern.COMMENTS))
          .toList();

  /** One peg or more with their disks, as in "A: 3 2" and "Peg 1: [3, 2] | Peg 2:". */
  private static final Pattern SOME_PEGS =
      Pattern.compile(
          """
          (?: [\\s|,;*-]*+
              (?<name> %s \\w++ | \\p{L} ) \\x20? [:=] [*\\x20]*+
              (?<disks> %s | [\\d\\x20,]*+ ) )++
          \\W*+
          """
              .formatted(NOUN, STACK),
          Pattern.COMMENTS);

  /** A row of a picture. */
  private static final Pattern DRAWN =
      Pattern.compile(
          """
            (?<board> (?= .* \\|\\| ) [|\\d\\x20]++ )           # as in |  3||   ||  1|
          | (?<drawing> [|\\x20] | \\[ =*+ \\d++ =*+ ] )++      # as in  |  [=2=]  [1]
          """,
          Pattern.COMMENTS);

  private Stacks() {}

  /** The text with {@code []} for each whole position, and all its line ends. */
  static String erase(String text, int pegs) {
    if (!StringUtils.containsAny(text, "[(")) {
      return text;
    }
    return ALL_PEGS.get(pegs).matcher(text).replaceAll(Stacks::replacement);
  }

  private static String replacement(MatchResult run) {
    StringBuilder stacks = new StringBuilder();
    for (int peg = 1; peg <= run.groupCount(); peg++) {
      stacks.append(run.group(peg));
    }
    if (!ListedPosition.namesNoDiskTwice(stacks.toString())) {
      return Matcher.quoteReplacement(run.group());
    }
    return "[]" + "\n".repeat(StringUtils.countMatches(run.group(), '\n'));
  }

  /**
   * Whether a sentence shows where disks are: in a list, a drawing, or the pegs' names under one.
   */
  static boolean isPosition(Sentence text) {
    return fill(text.entry().span()) || text.has(Trait.STACKS) || isFootOfADrawing(text);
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

  /** Whether a line holds nothing but pegs with their disks. */
  static boolean fill(Span line) {
    return line.matcher(SOME_PEGS).matches() || line.matcher(DRAWN).matches();
  }
}
