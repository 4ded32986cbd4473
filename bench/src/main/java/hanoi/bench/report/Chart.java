package hanoi.bench.report;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.font.FontRenderContext;
import java.awt.font.TextLayout;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import javax.imageio.ImageIO;
import org.knowm.xchart.AnnotationText;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYChartBuilder;
import org.knowm.xchart.XYSeries.XYSeriesRenderStyle;
import org.knowm.xchart.style.Styler.LegendLayout;
import org.knowm.xchart.style.Styler.LegendPosition;
import org.knowm.xchart.style.colors.XChartSeriesColors;
import org.knowm.xchart.style.lines.SeriesLines;
import org.knowm.xchart.style.markers.SeriesMarkers;

/**
 * The solvers as a picture; the block path would dwarf them. Three heights or more are drawn as
 * speed against height, and fewer as bars. Intervals are drawn as they are, since they may be
 * lopsided.
 */
final class Chart {

  private static final int WIDTH = 1080;
  private static final int HEIGHT = 480;
  private static final int HEIGHTS_FOR_LINES = 3;

  /** The jobs' names stand below their bars, at this percentage. */
  private static final double LABEL_LEVEL = -5;

  private static final Color[] COLOURS = new XChartSeriesColors().getSeriesColors();

  static {
    System.setProperty("java.awt.headless", "true");
  }

  private final XYChart chart = new XYChartBuilder().width(WIDTH).height(HEIGHT).build();
  private double tallest;

  private Chart(String title, String xAxis, String yAxis) {
    chart.setTitle(title + ", with 99% intervals: higher is better");
    chart.setXAxisTitle(xAxis);
    chart.setYAxisTitle(yAxis);
    chart
        .getStyler()
        .setYAxisMin(0.0)
        .setPlotGridVerticalLinesVisible(false)
        .setAxisTitleFont(font())
        .setChartBackgroundColor(Color.WHITE)
        .setLegendPosition(LegendPosition.OutsideS)
        .setLegendLayout(LegendLayout.Horizontal);
  }

  private static Font font() {
    return new Font(Font.SANS_SERIF, Font.PLAIN, 13);
  }

  static void tryFont() {
    new TextLayout("M", font(), new FontRenderContext(null, true, false));
  }

  static byte[] png(List<Ranking> all, String machine) throws IOException {
    Map<String, List<Ranking>> byTask =
        all.stream()
            .collect(groupingBy(job -> job.workload().task(), LinkedHashMap::new, toList()));
    List<String> solvers = all.get(0).solvers().stream().map(Score::name).toList();
    List<Chart> panels =
        byTask.values().stream().allMatch(jobs -> jobs.size() >= HEIGHTS_FOR_LINES)
            ? byTask.values().stream().map(jobs -> lines(jobs, solvers, machine)).toList()
            : List.of(bars(all, solvers, machine));
    BufferedImage image =
        new BufferedImage(WIDTH, HEIGHT * panels.size(), BufferedImage.TYPE_INT_RGB);
    for (int i = 0; i < panels.size(); i++) {
      panels
          .get(i)
          .chart
          .paint(
              (Graphics2D) image.getGraphics().create(0, i * HEIGHT, WIDTH, HEIGHT), WIDTH, HEIGHT);
    }
    ByteArrayOutputStream png = new ByteArrayOutputStream();
    ImageIO.write(image, "png", png);
    return png.toByteArray();
  }

  private static Chart lines(List<Ranking> jobs, List<String> solvers, String machine) {
    Chart panel = new Chart(jobs.get(0).workload().task(), "disks; " + machine, "M moves/s");
    panel.chart.getStyler().setXAxisTickMarkSpacingHint(WIDTH / (jobs.size() + 1));
    for (int i = 0; i < solvers.size(); i++) {
      SortedMap<Integer, Estimate> rates = new TreeMap<>();
      for (Ranking job : jobs) {
        rates.put(job.workload().disks(), job.scoreOf(solvers.get(i)).orElseThrow().rate());
      }
      panel
          .chart
          .addSeries(
              solvers.get(i),
              List.copyOf(rates.keySet()),
              rates.values().stream().map(Estimate::value).toList())
          .setMarkerColor(colour(i))
          .setLineColor(colour(i));
      Color colour = colour(i);
      rates.forEach((disks, rate) -> panel.interval(disks, rate, colour));
    }
    return panel;
  }

  private static Chart bars(List<Ranking> jobs, List<String> solvers, String machine) {
    String reference = jobs.get(0).reference();
    Chart panel =
        new Chart("Tower of Hanoi solvers under JMH", machine, "speed, in % of " + reference);
    panel
        .chart
        .getStyler()
        .setXAxisTicksVisible(false)
        .setYAxisMin(2 * LABEL_LEVEL)
        .setXAxisMin(-0.5)
        .setXAxisMax(jobs.size() - 0.5);
    for (int job = 0; job < jobs.size(); job++) {
      panel.chart.addAnnotation(
          new AnnotationText(jobs.get(job).workload().toString(), job, LABEL_LEVEL, false));
    }
    // A job is one unit wide, and has room for one bar more than it needs.
    double slot = 1.0 / (solvers.size() + 1);
    for (int i = 0; i < solvers.size(); i++) {
      List<Double> xs = new ArrayList<>();
      List<Double> ys = new ArrayList<>();
      Map<Double, Estimate> ratios = new HashMap<>();
      for (int job = 0; job < jobs.size(); job++) {
        Ranking standings = jobs.get(job);
        Estimate ratio =
            standings.ratio(standings.scoreOf(solvers.get(i)).orElseThrow()).times(100);
        double left = job - 0.5 + (i + 0.5) * slot;
        xs.addAll(List.of(left, left, left + slot, left + slot));
        ys.addAll(List.of(0.0, ratio.value(), ratio.value(), 0.0));
        ratios.put(left + slot / 2, ratio);
      }
      panel
          .chart
          .addSeries(solvers.get(i), xs, ys)
          .setXYSeriesRenderStyle(XYSeriesRenderStyle.Area)
          .setMarker(SeriesMarkers.NONE)
          .setLineColor(colour(i))
          .setFillColor(colour(i));
      ratios.forEach((x, ratio) -> panel.interval(x, ratio, Color.BLACK));
    }
    return panel;
  }

  private static Color colour(int solver) {
    return COLOURS[solver % COLOURS.length];
  }

  /** The axis follows the values, so that one wide interval cannot flatten them all. */
  private void interval(double x, Estimate estimate, Color colour) {
    tallest = Math.max(tallest, estimate.value());
    chart.getStyler().setYAxisMax(1.2 * tallest);
    if (estimate.hasInterval()) {
      chart
          .addSeries(
              "interval " + chart.getSeriesMap().size(),
              List.of(x, x),
              List.of(estimate.low(), estimate.high()))
          .setMarker(SeriesMarkers.NONE)
          .setLineStyle(SeriesLines.SOLID)
          .setLineColor(colour)
          .setShowInLegend(false);
    }
  }
}
