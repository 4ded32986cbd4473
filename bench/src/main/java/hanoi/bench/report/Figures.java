package hanoi.bench.report;

import hanoi.formats.words.Plural;
import java.util.List;
import java.util.Locale;

/** How the report and the chart write numbers and lists. */
final class Figures {
  /** What stands between a figure and its error. */
  static final String ERROR_SIGN = " ± ";

  private Figures() {}

  /** A speed with its error, as in "1,722 ± 31". A low speed gets decimals, for three digits. */
  static String speed(Estimate speed) {
    return withError(speed, decimalsOf(speed.value()));
  }

  /** A number of any size with at least three digits, as in "1,722" or "2.91". */
  static String number(double value) {
    return number(value, decimalsOf(value));
  }

  /** A ratio with its error, as in "0.93 ± 0.02". */
  static String ratio(Estimate ratio) {
    return withError(ratio, 2);
  }

  /** A ratio with the ends of its interval, as in "0.93 (0.91 to 0.95)". */
  static String ratioWithEnds(Estimate ratio) {
    String ends = " (" + number(ratio.low(), 2) + " to " + number(ratio.high(), 2) + ")";
    return number(ratio.value(), 2) + (ratio.hasInterval() ? ends : "");
  }

  static String number(double value, int decimals) {
    return String.format(Locale.ROOT, "%,." + decimals + "f", value);
  }

  /** One height in words, as in "20 disks". */
  static String height(Ranking height) {
    return Plural.of(height.job().disks(), "disk");
  }

  /** Heights in words, as in "15 and 25 disks". */
  static String heights(List<Ranking> heights) {
    if (heights.size() == 1) {
      return height(heights.get(0));
    }
    return list(heights.stream().map(height -> "" + height.job().disks()).toList()) + " disks";
  }

  /** Items in words, as in "a, b and c". */
  static String list(List<String> items) {
    int last = items.size() - 1;
    return last == 0
        ? items.get(0)
        : String.join(", ", items.subList(0, last)) + " and " + items.get(last);
  }

  private static String withError(Estimate figure, int decimals) {
    String error = figure.hasInterval() ? ERROR_SIGN + number(figure.error(), decimals) : "";
    return number(figure.value(), decimals) + error;
  }

  private static int decimalsOf(double value) {
    return Math.max(0, 2 - (int) Math.floor(Math.log10(value)));
  }
}
