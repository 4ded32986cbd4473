package hanoi.bench.report;

import hanoi.formats.text.BadInputException;
import java.awt.Font;
import java.awt.font.FontRenderContext;
import java.awt.font.TextLayout;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;

/**
 * A race as a picture. This class loads on a JVM without the desktop libraries, so that only a run
 * which asks for a chart needs them.
 */
public final class Chart {

  /** The endings of names that promise another kind of picture than PNG. */
  private static final List<String> OTHER_KINDS =
      List.of(
          "avif", "bmp", "emf", "eps", "gif", "heic", "heif", "htm", "html", "ico", "jfif", "jpeg",
          "jpg", "jxl", "pdf", "ppm", "ps", "svg", "svgz", "tif", "tiff", "webp", "wmf");

  private Chart() {}

  /** Readies this JVM to draw without a display, and fails if it cannot. */
  public static void prepare() throws IOException {
    System.setProperty("java.awt.headless", "true");
    try {
      new TextLayout("M", Font.decode(Font.SANS_SERIF), new FontRenderContext(null, true, false));
    } catch (RuntimeException | LinkageError | InternalError e) {
      String needs = "a chart needs a JDK with its desktop libraries, fontconfig and a font: ";
      throw new IOException(needs + ExceptionUtils.getRootCauseMessage(e), e);
    }
  }

  /**
   * The name of a file for the chart.
   *
   * @throws BadInputException if it promises another kind of picture
   */
  public static String requireFitName(String file) {
    String ending = StringUtils.substringAfterLast(file, '.');
    BadInputException.require(
        !OTHER_KINDS.contains(ending.toLowerCase(Locale.ROOT)),
        "the chart is a PNG picture, so its name cannot end in ." + ending + "; use .png");
    return file;
  }

  /** The picture's bytes. */
  public static byte[] png(Results results) throws IOException {
    return ChartImage.png(results);
  }
}
