package hanoi.formats.guess;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells a heading by its marks. A mark that the usual move has too shows nothing. */
final class Heading {
  /** The marks of Markdown that make a whole line a heading. */
  private static final List<Pattern> MARKS =
      Stream.of(
              "\\#(?!\\d)",
              """
              (?<bullet> [-\\d.)\\x20]{0,8} | \\* \\x20 )
              \\*\\* [^*]{1,200}+ \\*\\* [:.\\x20]{0,8} \\z
              """)
          .map(regex -> Pattern.compile(regex, Pattern.COMMENTS))
          .toList();

  private Heading() {}

  /** Whether a text ends in a colon, or stands in a line that is bold or begins with {@code #}. */
  static boolean isMarked(Sentence text, Sentence usual) {
    if (text.has(Trait.CLOSING_COLON) && !usual.has(Trait.CLOSING_COLON)) {
      return true;
    }
    return MARKS.stream().anyMatch(mark -> has(mark, text) && !has(mark, usual));
  }

  private static boolean has(Pattern mark, Sentence text) {
    return text.entry().whole().matcher(mark).lookingAt();
  }
}
