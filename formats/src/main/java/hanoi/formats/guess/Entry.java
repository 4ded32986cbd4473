package hanoi.formats.guess;

import hanoi.formats.scan.BadLine;
import hanoi.formats.text.Hint;
import hanoi.formats.words.Words;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * A line, a sentence of one, an item of a list or a row of a table.
 *
 * @param listed whether it is an item or a row, and so must be a move
 * @param labels what the header of its table calls each cell
 */
record Entry(Span span, boolean listed, List<Role> labels) {
  /** As "A->C", "1 3" and "(1, 3)" are. */
  private static final String SHORT_MOVE =
      "(?:\\w(?!\\w)(?<!\\w.)(?: ?(?:-{1,9}+>?|=*+>|→) ?| )\\w\\b|" + Block.GROUP + ")";

  private static final Pattern RUN =
      Pattern.compile(StringUtils.repeat(SHORT_MOVE, "[ \\t,;]++", 3));
  private static final Pattern PART_OF_RUN =
      Pattern.compile("(?s)" + SHORT_MOVE + "|.+?(?=" + SHORT_MOVE + "|$)");

  private static final String FULL_STOP = "[?!] |\\.(?<=[\\p{L})].|\\p{L} \\d.) (?=\\p{Lu})";
  private static final String PROMPT =
      ":(?<=(?i:enter|input|how many|number of)[^:?]{0,60}.|^(?i:dis[kc]s) ?.|\\d\\) ?.)";
  private static final String TARGET =
      "(?: to (?:\\p{L}++ ){0,2}\\w|[->→](?<=\\b\\p{L} ?[-=]{0,3}.) ?\\p{L})\\b";

  /** It ends at a full stop, after a prompt, or after a move that another follows. */
  private static final Pattern SENTENCE =
      Pattern.compile(
          "(?s)(?=.).*?(?!\\w)(?:%s|%s|%s[,;]?(?=.{1,80}?%3$s)|\\z)"
              .formatted(FULL_STOP, PROMPT, TARGET));

  /** The sentences of a line, or the moves of one that runs them together. */
  Stream<Entry> parts() {
    if (listed || Stacks.fill(span)) {
      return Stream.of(this);
    }
    Pattern part = span.matcher(RUN).find() ? PART_OF_RUN : SENTENCE;
    return span.matches(part).map(piece -> new Entry(piece, false, labels));
  }

  long line() {
    return span.line();
  }

  BadLine badLine(String why) {
    return new BadLine(line(), Words.quote(span.head().strip()) + " " + why, new Hint.GiveLine());
  }
}
