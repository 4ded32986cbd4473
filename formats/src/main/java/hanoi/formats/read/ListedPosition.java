package hanoi.formats.read;

import java.util.HashSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Tells a position such as {@code [[3,2,1],[],[]]} from a list of moves. */
public final class ListedPosition {
  private static final Pattern LIST_OF_STACKS =
      Pattern.compile(
          """
          \\[
            (?<stack> [\\s,]*+ \\[ [\\d\\s,.]*+ ] ){3,}+   # one for each peg
            [\\s,]*+
          ]
          """,
          Pattern.COMMENTS);

  private ListedPosition() {}

  /** The number of stacks in the position that a text begins with, or 0 if it begins with none. */
  static int stacksAtStartOf(String text) {
    Matcher list = LIST_OF_STACKS.matcher(text);
    if (!list.lookingAt() || !namesNoDiskTwice(list.group())) {
      return 0;
    }
    return StringUtils.countMatches(list.group(), '[') - 1;
  }

  /** Whether numbers in brackets can be a position. Three or more moves always repeat a number. */
  public static boolean namesNoDiskTwice(String stacks) {
    return Stream.of(StringUtils.split(stacks, "[(,. \t)]")).allMatch(new HashSet<>()::add);
  }
}
