package hanoi.formats.guess;

import static java.util.stream.Collectors.joining;

import hanoi.core.Position;
import hanoi.formats.read.ListedPosition;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Recognises a position that is written as the pegs' stacks, so that it is not read as moves. */
public final class Stacks {
  private static final String NOUN = "(?i:peg|rod|post|pole|tower|stack) ?";
  private static final String STACK = "[\\[(][\\d ,]{0,999}+[\\])]";
  private static final String NAMED_STACK =
      "(?:\\b(?:" + NOUN + ")?\\w['\"*]{0,2} ?[:=][* ]{0,3}+)?(" + STACK + ")";

  /** For each number of pegs, so many stacks in a row, as in "A: [3, 2], B: [], C: [1]". */
  private static final List<Pattern> ALL_PEGS =
      IntStream.rangeClosed(0, Position.MAX_PEGS)
          .mapToObj(pegs -> StringUtils.repeat(NAMED_STACK, "[\\s,;|*-]{0,20}+", pegs))
          .map(Pattern::compile)
          .toList();

  /** As "A: 3 2" and "Peg 1: [3, 2] | Peg 2:" are. */
  private static final Pattern SOME_PEGS =
      Pattern.compile(
          "(?:[\\s|,;*-]*+(?:%s\\w++|\\p{L}) ?[:=][* ]*+(?:%s|[\\d ,]*+))++\\W*+"
              .formatted(NOUN, STACK));

  /** Rows of a picture, as the board format and our own drawings have them. */
  private static final Pattern DRAWN =
      Pattern.compile("(?=.*\\|\\|)[|\\d ]++|(?:[| ]|\\[=*+\\d++=*+])++");

  private Stacks() {}

  /** The text with {@code []} for each whole position, and all its line ends. */
  public static String erase(String text, int pegs) {
    boolean brackets = StringUtils.containsAny(text, "[(");
    return brackets ? ALL_PEGS.get(pegs).matcher(text).replaceAll(Stacks::replacement) : text;
  }

  private static String replacement(MatchResult run) {
    Stream<String> stacks = IntStream.rangeClosed(1, run.groupCount()).mapToObj(run::group);
    String lineEnds = "\n".repeat(StringUtils.countMatches(run.group(), '\n'));
    return ListedPosition.namesNoDiskTwice(stacks.collect(joining())) ? "[]" + lineEnds : "$0";
  }

  /** Whether a line holds nothing but pegs with their disks. */
  public static boolean fill(Span line) {
    return line.matcher(SOME_PEGS).matches() || line.matcher(DRAWN).matches();
  }
}
