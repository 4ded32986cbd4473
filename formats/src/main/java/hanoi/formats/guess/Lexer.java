package hanoi.formats.guess;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * Cuts a text into words, numbers and single marks, which are all called words here. Spaces and
 * quotes only part them.
 *
 * @param names each is one word, whatever it is made of
 */
record Lexer(List<String> names) {
  private static final String SEPARATORS = " \t\n\"'`‘’“”";

  /**
   * Marks that the last move of a series may lack, and that are therefore no part of any wording.
   */
  private static final String CLOSING_MARKS = " \t.,;!";

  private static final Pattern NUMBER_OR_CAPITALS =
      Pattern.compile(
          """
            (?<number>
              (?: (?<=[\\x20(\\[,]) - )?      # a sign, unless it is a dash as in 1-2
              \\d++
              (?: [.^] \\d++ )? )             # 0.5 and 2^3 are one word, and so no number
          | (?<gluedPeg>
              [A-CX-Z]
              (?= \\p{Ll}*+ [A-CX-Z] (?!\\p{L})   # as in AC and AtoC
                | to \\b ) )                      # as in Ato C
          | (?<capitalised> NaN | \\p{Lu}++ \\p{Ll}*+ )
          """,
          Pattern.COMMENTS);

  List<String> words(String line) {
    String text = StringUtils.stripEnd(line, CLOSING_MARKS);
    Matcher matcher = NUMBER_OR_CAPITALS.matcher(text).useTransparentBounds(true);
    List<String> words = new ArrayList<>();
    int start = 0;
    while (start < text.length()) {
      int end = Math.max(endOfWord(text, start, matcher), endOfName(text, start));
      if (SEPARATORS.indexOf(text.charAt(start)) < 0) {
        words.add(text.substring(start, end));
      }
      start = end;
    }
    return words;
  }

  private static int endOfWord(String text, int start, Matcher numberOrCapitals) {
    char first = text.charAt(start);
    int end = start + 1;
    if (Character.isLowerCase(first)) {
      // Words in lower case are most of any text, and a loop finds them sooner than a pattern.
      while (end < text.length() && Character.isLowerCase(text.charAt(end))) {
        end++;
      }
      return end;
    }
    boolean worthTrying = first == '-' || Character.isDigit(first) || Character.isUpperCase(first);
    if (worthTrying && numberOrCapitals.region(start, text.length()).lookingAt()) {
      return numberOrCapitals.end();
    }
    return end;
  }

  /** The end of the longest name that begins here, or else the start. */
  private int endOfName(String text, int start) {
    int end = start;
    for (String name : names) {
      if (text.regionMatches(true, start, name, 0, name.length())) {
        end = Math.max(end, start + name.length());
      }
    }
    return end;
  }
}
