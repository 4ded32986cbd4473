package hanoi.formats.guess;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Narrows a reply by its tags: what it thinks is left out, and its last closed answer is all. */
final class RegionTags {

  private static final Pattern TAG = Pattern.compile("(?i)</?(?:think|thinking|answer)>");

  private RegionTags() {}

  static List<RegionSpan> narrow(RegionSpan reply) {
    List<RegionSpan.Part> spoken = withoutThinking(reply.split('<', TAG));
    List<String> marks = spoken.stream().map(RegionSpan.Part::mark).toList();
    int closing = marks.lastIndexOf("</answer>");
    int opening = marks.subList(0, closing + 1).lastIndexOf("<answer>");
    List<RegionSpan> spans = spoken.stream().map(RegionSpan.Part::span).toList();
    return opening < 0 ? spans : spans.subList(opening, closing);
  }

  private static List<RegionSpan.Part> withoutThinking(List<RegionSpan.Part> parts) {
    List<RegionSpan.Part> spoken = new ArrayList<>();
    boolean thinking = false;
    for (RegionSpan.Part part : parts) {
      boolean closes = part.mark().startsWith("</think");
      if (closes && !thinking) {
        // The opening tag was a part of the prompt.
        spoken.clear();
      }
      thinking = part.mark().startsWith("<think") || (thinking && !closes);
      if (!thinking) {
        spoken.add(part);
      }
    }
    return spoken;
  }
}
