package hanoi.formats.guess;

import static java.lang.Character.isLowerCase;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * Cuts a text into words, numbers and marks. Spaces and quotes only part them.
 *
 * @param names each is one token, whatever it is made of
 */
record Lexer(List<String> names) {
  private static final String SEPARATORS = " \t\n\"'`‘’“”";

  /** With its sign. A fraction or a power is one token too, and so no number. */
  private static final String NUMBER = "(?:\\d|-(?<=[ (\\[,]-)\\d)\\d*+(?:[.^]\\d++)?";

  /** A peg's letter may be glued to a word or to another, as in "AtoC" and "AC". */
  private static final String CAPITALS =
      "[A-CX-Z](?=\\p{Ll}*+[A-CX-Z](?!\\p{L})|to\\b)|\\p{Lu}++\\p{Ll}*+";

  private static final Pattern TOKEN = Pattern.compile(NUMBER + "|" + CAPITALS);

  /** Without the closing marks, which the last move of a series may lack. */
  List<String> tokens(String line) {
    String text = StringUtils.stripEnd(line, " \t.,;!");
    Matcher token = TOKEN.matcher(text).useTransparentBounds(true);
    List<String> tokens = new ArrayList<>();
    for (int at = 0, end = 0; at < text.length(); at = end) {
      char first = text.charAt(at);
      // Words in lower case are most of any text, and a loop finds them sooner than a pattern.
      do {
        end++;
      } while (isLowerCase(first) && end < text.length() && isLowerCase(text.charAt(end)));
      if (first == '-' || Character.isDigit(first) || Character.isUpperCase(first)) {
        end = token.region(at, text.length()).lookingAt() ? token.end() : end;
      }
      for (String name : names) {
        boolean named = text.regionMatches(true, at, name, 0, name.length());
        end = named ? Math.max(end, at + name.length()) : end;
      }
      if (SEPARATORS.indexOf(first) < 0) {
        tokens.add(text.substring(at, end));
      }
    }
    return tokens;
  }
}
