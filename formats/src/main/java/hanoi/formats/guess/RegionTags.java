package hanoi.formats.guess;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Narrows a reply by its tags: what it thinks is left out, and its last closed answer is all. */
final class RegionTags {

  private static final Pattern THINK = Pattern.compile("(?i)</?think(?:ing)?>");
  private static final Pattern ANSWER = Pattern.compile("(?i)</?answer>");

  private RegionTags() {}

  static List<RegionSpan> narrow(RegionSpan reply) {
    List<RegionSpan> spoken = withoutThinking(reply);
    int start = reply.start();
    int end = reply.end();
    RegionSpan open = null;
    for (RegionSpan span : spoken) {
      for (RegionSpan tag : span.findAll('<', ANSWER)) {
        if (closes(tag) && open != null) {
          start = open.end();
          end = tag.start();
        }
        open = closes(tag) ? null : tag;
      }
    }
    return RegionSpan.clip(spoken, start, end);
  }

  private static List<RegionSpan> withoutThinking(RegionSpan reply) {
    List<RegionSpan> spoken = new ArrayList<>();
    RegionSpan rest = reply;
    boolean thinking = false;
    for (RegionSpan tag : reply.findAll('<', THINK)) {
      if (!thinking && closes(tag)) {
        // The opening tag was a part of the prompt.
        spoken.clear();
      } else if (!thinking) {
        spoken.add(rest.upTo(tag.start()));
      }
      thinking = !closes(tag);
      rest = reply.from(tag.end());
    }
    if (!thinking) {
      spoken.add(rest);
    }
    return spoken;
  }

  private static boolean closes(RegionSpan tag) {
    return tag.toString().startsWith("</");
  }
}
