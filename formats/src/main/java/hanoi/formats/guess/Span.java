package hanoi.formats.guess;

import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A part of a long text, which it shares and never copies, and the line on which it begins. */
record Span(String whole, int start, int end, long line) {
  /** The longest head, which has more characters than any sentence. */
  static final int MAX_HEAD = 10_000;

  Span(String whole) {
    this(whole, 0, whole.length(), 1);
  }

  /** Another part, which begins no earlier than this one. */
  Span cut(int from, int to) {
    long lines = line;
    for (int at = start; at < from; at++) {
      if (whole.charAt(at) == '\n') {
        lines++;
      }
    }
    return new Span(whole, from, to, lines);
  }

  /** The lines that are not blank. */
  Stream<Span> lines() {
    return Stream.iterate(
        lineAfter(start, end), Objects::nonNull, each -> each.lineAfter(each.end, end));
  }

  /** The first line between two places that is not blank, without its indent; or null. */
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

  /** Each match of a pattern, found as it is asked for. */
  Stream<Span> matches(Pattern pattern) {
    Matcher matcher = matcher(pattern);
    return Stream.iterate(next(matcher), Objects::nonNull, match -> match.next(matcher));
  }

  private @Nullable Span next(Matcher matcher) {
    return matcher.find() ? cut(matcher.start(), matcher.end()) : null;
  }

  Matcher matcher(Pattern pattern) {
    return pattern.matcher(whole).region(start, end);
  }

  /** Whether its {@link #head} is all of it. */
  boolean isShort() {
    return end - start <= MAX_HEAD;
  }

  /** Its text, or the beginning of a long one. */
  String head() {
    return whole.substring(start, Math.min(end, start + MAX_HEAD));
  }
}
