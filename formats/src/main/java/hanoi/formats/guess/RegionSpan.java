package hanoi.formats.guess;

import hanoi.formats.read.ListScanner;
import hanoi.formats.text.BadLine;
import hanoi.formats.text.PackedText;
import hanoi.formats.text.TextInput;
import java.nio.CharBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** A stretch of an answer's text. */
record RegionSpan(PackedText text, int start, int end) {

  /** No more of a text is taken apart at once, which bounds the memory. */
  static final int LONGEST_HEAD = 1 << 16;

  private static final int MAX_MARKS = 10_000;
  private static final int LONGEST_TAG = "</thinking>".length();

  /** A tag in lower case or a fence's start, and the text up to the next. The first has no mark. */
  record Part(String mark, RegionSpan span) {}

  RegionSpan from(int index) {
    return new RegionSpan(text, index, end);
  }

  RegionSpan upTo(int index) {
    return new RegionSpan(text, start, index);
  }

  CharSequence chars() {
    return end - start > LONGEST_HEAD
        ? CharBuffer.wrap(text, start, end)
        : text.subSequence(start, end);
  }

  /** Where an ASCII character first stands, or else the end. */
  int indexOf(int c) {
    return text.indexOf((char) c, start, end);
  }

  Stream<RegionSpan> lines() {
    return Stream.iterate(lineAt(start), line -> line.start < end, line -> lineAt(line.end + 1));
  }

  Stream<RegionSpan> linesBackward() {
    return Stream.iterate(lineTo(end), line -> line.end > start, line -> lineTo(line.start - 1));
  }

  private RegionSpan lineAt(int index) {
    return new RegionSpan(text, index, text.indexOf('\n', index, end));
  }

  private RegionSpan lineTo(int index) {
    return upTo(index).from(Math.max(start, StringUtils.lastIndexOf(text, '\n', index - 1) + 1));
  }

  /** The match of a pattern at the very start. It is empty if there is none. */
  RegionSpan opening(Pattern pattern) {
    Matcher match = pattern.matcher(text).region(start, end);
    return upTo(match.lookingAt() ? match.end() : start);
  }

  /** Cuts the span at the matches of a pattern that begins with this character. */
  List<Part> split(char first, Pattern marks) {
    List<Part> parts = new ArrayList<>();
    String mark = "";
    RegionSpan rest = this;
    for (int at = indexOf(first); at < end; at = from(at + 1).indexOf(first)) {
      RegionSpan next = from(at).opening(marks);
      if (next.end > at) {
        parts.add(new Part(mark, rest.upTo(at)));
        requireFew(parts.size());
        mark = text.subSequence(at, Math.min(next.end, at + LONGEST_TAG)).toLowerCase(Locale.ROOT);
        rest = from(next.end);
        at = next.end - 1;
      }
    }
    parts.add(new Part(mark, rest));
    return parts;
  }

  static void requireFew(int marks) {
    if (marks > MAX_MARKS) {
      throw new BadLine(0, "guessing reads at most " + MAX_MARKS + " tags, fences or lists");
    }
  }

  /** Its offsets count from this span's start, and its lines from 1. */
  ListScanner scanner() {
    int[] next = {start};
    return new ListScanner(() -> next[0] < end ? text.charAt(next[0]++) : TextInput.END);
  }
}
