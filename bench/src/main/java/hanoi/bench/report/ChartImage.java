package hanoi.bench.report;

import hanoi.bench.run.Load;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import javax.imageio.ImageIO;
import org.knowm.xchart.BitmapEncoder;

/** Paints a chart: a {@link Panel} for each task, and a caption below them. */
final class ChartImage {
  private static final int CAPTION_HEIGHT = 48;
  private static final int CAPTION_MARGIN = 16;

  private ChartImage() {}

  /** The picture's bytes. */
  static byte[] png(Results results) throws IOException {
    List<Sweep> sweeps = results.sweeps();
    int width = sweeps.stream().mapToInt(Panel::width).max().orElseThrow();
    int height = sweeps.size() * Panel.HEIGHT + CAPTION_HEIGHT;
    BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    Graphics2D pen = image.createGraphics();
    pen.setBackground(Color.WHITE);
    pen.clearRect(0, 0, width, height);
    for (Sweep sweep : sweeps) {
      pen.drawImage(BitmapEncoder.getBufferedImage(Panel.of(sweep, width)), 0, 0, null);
      pen.translate(0, Panel.HEIGHT);
    }
    drawCaption(results, pen);
    pen.dispose();

    ByteArrayOutputStream png = new ByteArrayOutputStream();
    ImageIO.write(image, "png", png);
    return png.toByteArray();
  }

  private static void drawCaption(Results results, Graphics2D pen) {
    Ranking first = results.rankings().get(0);
    String jvm = Footer.jvm(first.measurements(first.solvers().get(0)));
    String method =
        "Measured under JMH. Whiskers are 99% confidence intervals, which need three rounds.";
    if (results.load().filter(Load::isTooHigh).isPresent()) {
      method += " The machine was too busy for absolute figures to mean much.";
    }
    pen.setRenderingHint(
        RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
    pen.setFont(Panel.SMALL_FONT);
    pen.setColor(Color.DARK_GRAY);
    pen.drawString(method, CAPTION_MARGIN, CAPTION_MARGIN);
    pen.drawString(
        jvm + ", " + Footer.machine(), CAPTION_MARGIN, CAPTION_HEIGHT - CAPTION_MARGIN + 2);
  }
}
