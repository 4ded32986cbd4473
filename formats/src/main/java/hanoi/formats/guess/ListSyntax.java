package hanoi.formats.guess;

import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Lists of moves in square brackets, as JSON and most programming languages write them. */
final class ListSyntax {
  /** Brackets of any kind with no others inside, as around one move. */
  static final String BRACKETS = "[\\[({][^\\[\\](){}`]*+[\\])}]";

  /** What a list holds in one piece, so that no bracket inside it closes the list. */
  private static final String PIECE =
      """
      (?: %s
        | " [^"\\n]*+ " | ' [^'\\n]*+ '     # a string
        | (?: \\# | // ) [^\\n]*+           # a comment, to the end of its line
        | /\\* .*? (?: \\*/ | \\z )         # a comment, to its closing mark
      )
      """
          .formatted(BRACKETS);

  /** What follows an opening bracket that opens no list. */
  private static final String NO_LIST =
      """
        (?<= \\\\ \\[ )                     # a formula of LaTeX
      | (?<= [\\])] , \\x20? \\[ )          # a move after another
      | (?<= \\p{L} \\x20 \\[ ) (?<! \\x20 is \\x20 \\[ )
        %1$s (?: , \\x20? %1$s )? ]         # a sentence that quotes a move or two
      """
          .formatted(BRACKETS);

  /** What follows an opening bracket that opens a list. */
  private static final String START_OF_LIST =
      """
        \\s*+ (?: [\\[({`]                  # a move, or a fence that cuts the list off
                | \\# (?!\\d) | /[/*]       # a comment
                | ["'] \\w++ [^\\w"']++ \\w # a string of two words
                | \\z )
      | (?<= moves \\x20? = \\x20? \\[ ) ]  # no moves, which is an answer too,
        (?! [^`]{0,500}? moves [.)] )       # unless a program goes on to fill the list
      """;

  /** A list. Its content begins after the opening bracket, and the closing mark may be empty. */
  static final Pattern LIST =
      Pattern.compile(
          """
          \\[ (?! %s ) (?= %s )
          (?<content>
            (?: %s | [^\\]`] )*+
            (?<closingMark> ]? )
            (?: [\\s,]*+ %s )*+ )           # moves after a list that was closed too early
          """
              .formatted(NO_LIST, START_OF_LIST, PIECE, BRACKETS),
          Pattern.COMMENTS | Pattern.DOTALL);

  /** A piece, or else whatever stands up to the end of the line or of the list. */
  private static final Pattern ITEM =
      Pattern.compile(PIECE + "| [^\\s,\\]] [^\\n\\]]*+", Pattern.COMMENTS | Pattern.DOTALL);

  private ListSyntax() {}

  /** The items in the content of a list, without its comments. */
  static Stream<Span> items(Span content) {
    return content.matches(ITEM).filter(item -> !isComment(item));
  }

  private static boolean isComment(Span item) {
    char first = item.whole().charAt(item.start());
    return first == '#' || first == '/';
  }
}
