package hanoi.formats.guess;

import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Cuts a line into its sentences, or into its moves if it runs them together. */
final class SentenceCutter {
  private static final String SHORT_MOVE =
      """
      (?: (?<!\\w) \\w                            # a peg of one character,
          (?: \\x20? (?: -{1,9}+ >? | =*+ > | → ) \\x20?    # a dash or an arrow
            | \\x20 )                             # or a space,
          \\w \\b                                 # and another peg;
        | %s )                                    # or anything in brackets
      """
          .formatted(ListSyntax.BRACKETS);

  /** Three short moves in a row, as in "A-B, A-C, B-C". */
  private static final Pattern RUN =
      Pattern.compile(StringUtils.repeat(SHORT_MOVE, "[\\x20\\t,;]++", 3), Pattern.COMMENTS);

  /** A short move, or all that lies between two. */
  private static final Pattern PART_OF_RUN =
      Pattern.compile(
          "%1$s | .+? (?= %1$s | $ )".formatted(SHORT_MOVE), Pattern.COMMENTS | Pattern.DOTALL);

  /** The last words of a move. */
  private static final String TARGET =
      """
      (?: \\x20 to \\x20 (?: \\p{L}++ \\x20 ){0,2} \\w           # to C, to the peg 3
        | [->→] (?<= \\b \\p{L} \\x20? [-=]{0,3} . ) \\x20? \\p{L}   # the end of A-C or A --> C
      ) \\b
      """;

  /** A sentence, with the mark or the move that ends it. */
  private static final Pattern SENTENCE =
      Pattern.compile(
          """
          (?=.) .*? (?!\\w)
          (?: (?<exclamation> (?<!\\x20) [?!] \\x20 )      # not as in "disk ? from"
            | (?<fullStop>
                \\. (?<= [\\p{L})] . | \\p{L} \\x20 \\d . )             # not as in "1. Move"
                (?<! ^ [-*\\x20]{0,4} \\p{L}{2,12} \\x20 \\d . )        # nor as in "Step 1. Move"
                \\x20 (?=\\p{Lu}) )
            | (?<prompt>                        # a program's question, which ends no line
                : (?<= (?i: enter | input | how\\x20many | number\\x20of ) [^:?]{0,60} .
                     | ^ (?i: dis[kc]s ) \\x20? .
                     | \\d \\) \\x20? . ) )     # as in "Size (1-20):"
            | (?<moveBeforeAnother> %1$s [,;]? (?= .{1,80}? %1$s ) )
            | \\z )
          """
              .formatted(TARGET),
          Pattern.COMMENTS | Pattern.DOTALL);

  private SentenceCutter() {}

  /** The parts of an entry. Only text is cut, and no position. */
  static Stream<Entry> parts(Entry entry) {
    Span span = entry.span();
    if (entry.kind() != Entry.Kind.TEXT || Stacks.fill(span)) {
      return Stream.of(entry);
    }
    Pattern part = span.matcher(RUN).find() ? PART_OF_RUN : SENTENCE;
    return span.matches(part).map(entry::part);
  }
}
