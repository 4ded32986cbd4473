package hanoi.formats.guess;

import hanoi.formats.text.Span;
import java.util.Collection;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A part of a reply that may be the answer. A list's span begins after its opening bracket. */
record Block(Span span, Kind kind) {
  enum Kind {
    LINES,
    FENCE,
    UNCLOSED_FENCE,
    LIST,
    UNCLOSED_LIST
  }

  static final String GROUP = "[\\[({][^\\[\\](){}`]*+[\\])}]";

  /** What a list holds in one piece: a move in brackets, a string, or a comment. */
  static final String PIECE =
      GROUP + "|\"[^\"\\n]*+\"|'[^'\\n]*+'|(?:#|//)[^\\n]*+|/\\*.*?(?:\\*/|\\z)";

  private static final Pattern ITEM = Pattern.compile("(?s)" + PIECE + "|[^\\s,\\]][^\\n\\]]*+");

  /** A comment, or what is left of a position. */
  private static final Pattern NO_ITEM = Pattern.compile("[#/]|\\[*+]");

  Stream<Entry> entries() {
    if (kind != Kind.LIST && kind != Kind.UNCLOSED_LIST) {
      return span.lines().mapMulti(new Table()::read);
    }
    return span.matches(ITEM)
        .filter(item -> !item.matcher(NO_ITEM).lookingAt())
        .map(item -> new Entry(item, true, List.of()));
  }

  /** The parts of the entries that name two pegs. */
  Stream<Entry> parts(Lexer lexer, Collection<Pegs> alphabets) {
    return entries().filter(entry -> entry.mayNameTwoPegs(lexer, alphabets)).flatMap(Entry::parts);
  }
}
