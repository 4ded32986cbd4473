package hanoi.bench.report;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import org.knowm.xchart.BitmapEncoder;

/** Paints a chart: a {@link Panel} for each task, and a caption below them. */
final class ChartImage {
  private static final int MARGIN = 16;
  private static final int LINE_HEIGHT = 18;

  private ChartImage() {}

  /** The picture's bytes. */
  static byte[] png(Results results) throws IOException {
    List<Sweep> sweeps = results.sweeps();
    int width = sweeps.stream().mapToInt(Panel::width).max().orElseThrow();
    List<String> caption = caption(results);
    int height = sweeps.size() * Panel.HEIGHT + caption.size() * LINE_HEIGHT + MARGIN;
    BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    Graphics2D pen = image.createGraphics();
    pen.setBackground(Color.WHITE);
    pen.clearRect(0, 0, width, height);
    for (Sweep sweep : sweeps) {
      pen.drawImage(BitmapEncoder.getBufferedImage(Panel.of(sweep, width)), 0, 0, null);
      pen.translate(0, Panel.HEIGHT);
    }
    drawLines(caption, pen);
    pen.dispose();

    ByteArrayOutputStream png = new ByteArrayOutputStream();
    ImageIO.write(image, "png", png);
    return png.toByteArray();
  }

  private static List<String> caption(Results results) {
    Ranking first = results.rankings().get(0);
    List<String> lines = new ArrayList<>();
    lines.add(
        "Measured under JMH. Whiskers are 99% confidence intervals, which need three rounds.");
    lines.add(Footer.jvm(first.measurements(first.solvers().get(0))) + ", " + Footer.machine());
    if (results.wasTooBusy()) {
      lines.add(Footer.TOO_BUSY);
    }
    return lines;
  }

  private static void drawLines(List<String> lines, Graphics2D pen) {
    pen.setRenderingHint(
        RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
    pen.setFont(Panel.SMALL_FONT);
    pen.setColor(Color.DARK_GRAY);
    for (String line : lines) {
      pen.translate(0, LINE_HEIGHT);
      pen.drawString(line, MARGIN, 0);
    }
  }
}
