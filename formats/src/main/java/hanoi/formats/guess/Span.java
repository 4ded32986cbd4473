package hanoi.formats.guess;

import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A part of a long text, which it shares and never copies, and the line on which it begins. */
public record Span(String whole, int start, int end, long line) {
  /** More than any sentence has. */
  public static final int MAX_HEAD = 10_000;

  public Span(String whole) {
    this(whole, 0, whole.length(), 1);
  }

  /** Another part, which begins no earlier than this one. */
  public Span cut(int from, int to) {
    long lines = line;
    for (int at = start; at < from; at++) {
      lines += whole.charAt(at) == '\n' ? 1 : 0;
    }
    return new Span(whole, from, to, lines);
  }

  /** The lines that are not blank. */
  public Stream<Span> lines() {
    return Stream.iterate(
        lineAfter(start, end), Objects::nonNull, each -> each.lineAfter(each.end, end));
  }

  private @Nullable Span lineAfter(int place, int limit) {
    int from = place;
    while (from < limit && whole.charAt(from) <= ' ') {
      from++;
    }
    int to = from;
    while (to < limit && whole.charAt(to) != '\n') {
      to++;
    }
    return from == to ? null : cut(from, to);
  }

  public Stream<Span> matches(Pattern pattern) {
    Matcher matcher = matcher(pattern);
    return Stream.iterate(next(matcher), Objects::nonNull, match -> match.next(matcher));
  }

  private @Nullable Span next(Matcher matcher) {
    return matcher.find() ? cut(matcher.start(), matcher.end()) : null;
  }

  public Matcher matcher(Pattern pattern) {
    return pattern.matcher(whole).region(start, end);
  }

  public boolean isShort() {
    return end - start <= MAX_HEAD;
  }

  /** Its text, or the beginning of a long one. */
  public String head() {
    return whole.substring(start, Math.min(end, start + MAX_HEAD));
  }
}
