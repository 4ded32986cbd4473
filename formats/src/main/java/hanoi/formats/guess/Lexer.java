package hanoi.formats.guess;

import static java.lang.Character.isDigit;
import static java.lang.Character.isLowerCase;
import static java.lang.Character.isUpperCase;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * Cuts a text into words, numbers and marks. Spaces and quotes only part them.
 *
 * @param names each is one token, whatever it is made of
 */
record Lexer(List<String> names) {
  private static final String SILENT = " \t\n\"'`‘’“”";

  /** A peg's letter may be glued to a word or to another, as in "AtoC" and "AC". */
  private static final Pattern GLUED = Pattern.compile("\\p{Ll}*+[A-CX-Z](?!\\p{L})|to\\b");

  /** Without the closing marks, which the last move of a series may lack. */
  List<String> tokens(String line) {
    String text = StringUtils.stripEnd(line, " \t.,;!");
    List<String> tokens = new ArrayList<>();
    for (int at = 0, end; at < text.length(); at = end) {
      end = at + 1;
      while (end < text.length() && joins(text, at, end)) {
        end++;
      }
      for (String name : names) {
        end =
            text.regionMatches(true, at, name, 0, name.length())
                ? Math.max(end, at + name.length())
                : end;
      }
      if (SILENT.indexOf(text.charAt(at)) < 0) {
        tokens.add(text.substring(at, end));
      }
    }
    return tokens;
  }

  /** A number keeps its sign. A fraction or a power is one token too, and so no number. */
  private static boolean joins(String text, int start, int at) {
    char first = text.charAt(start);
    char next = text.charAt(at);
    if (isDigit(first)
        || (first == '-' && start > 0 && " ([,".indexOf(text.charAt(start - 1)) >= 0)) {
      boolean inside =
          ".^".indexOf(next) >= 0 && at + 1 < text.length() && isDigit(text.charAt(at + 1));
      return isDigit(next) || (inside && first != '-');
    }
    boolean cased =
        isLowerCase(next)
            ? isLowerCase(first) || isUpperCase(first)
            : isUpperCase(next) && isUpperCase(text.charAt(at - 1));
    return cased
        && !(at == start + 1
            && "ABCXYZ".indexOf(first) >= 0
            && GLUED.matcher(text).region(at, text.length()).lookingAt());
  }
}
