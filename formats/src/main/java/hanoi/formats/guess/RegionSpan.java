package hanoi.formats.guess;

import hanoi.formats.read.ListScanner;
import hanoi.formats.text.BadLine;
import hanoi.formats.text.PackedText;
import hanoi.formats.text.TextInput;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A stretch of an answer's text. */
record RegionSpan(PackedText text, int start, int end) {

  private static final int MAX_MARKS = 10_000;

  /** How far a pattern can see. */
  private static final int LOOK_AHEAD = 200;

  RegionSpan from(int index) {
    return new RegionSpan(text, index, end);
  }

  RegionSpan upTo(int index) {
    return new RegionSpan(text, start, index);
  }

  /** What lies of these spans between two places. */
  static List<RegionSpan> clip(List<RegionSpan> spans, int start, int end) {
    return spans.stream()
        .map(span -> span.from(Math.max(span.start, start)).upTo(Math.min(span.end, end)))
        .filter(span -> span.start < span.end)
        .toList();
  }

  int line() {
    return text.lineAt(start);
  }

  boolean hasAnyOf(String marks) {
    return marks.chars().anyMatch(mark -> text.indexOf((char) mark, start, end) < end);
  }

  /** The match of a pattern at the very start, or null. */
  @Nullable RegionSpan opening(Pattern pattern) {
    Matcher match = pattern.matcher(text.substring(start, Math.min(end, start + LOOK_AHEAD)));
    return match.lookingAt() ? upTo(start + match.end()) : null;
  }

  /** The matches of a pattern that begins with this character. */
  List<RegionSpan> findAll(char first, Pattern pattern) {
    List<RegionSpan> found = new ArrayList<>();
    for (int at = text.indexOf(first, start, end); at < end; ) {
      RegionSpan match = from(at).opening(pattern);
      if (match != null) {
        found.add(match);
        requireFew(found.size());
      }
      at = text.indexOf(first, match == null ? at + 1 : match.end, end);
    }
    return found;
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

  @Override
  public String toString() {
    return text.substring(start, end);
  }
}
