package hanoi.bench.report;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import hanoi.bench.run.Measurements;
import java.awt.Color;
import java.awt.Font;
import java.awt.font.FontRenderContext;
import java.awt.font.TextLayout;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.knowm.xchart.BitmapEncoder;
import org.knowm.xchart.BitmapEncoder.BitmapFormat;
import org.knowm.xchart.CategoryChart;
import org.knowm.xchart.CategorySeries.CategorySeriesRenderStyle;
import org.knowm.xchart.style.Styler.LegendPosition;

/**
 * The solvers as a picture; the block path would dwarf them. Three heights or more are drawn as
 * speed against height, and fewer as bars.
 */
public final class Chart {

  private static final int WIDTH = 1080;
  private static final int HEIGHT = 540;
  private static final int HEIGHTS_FOR_LINES = 3;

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

  public static byte[] png(List<Ranking> all) throws IOException {
    Collection<List<Ranking>> tasks =
        all.stream()
            .collect(groupingBy(each -> each.job().task(), LinkedHashMap::new, toList()))
            .values();
    List<CategoryChart> panels =
        tasks.stream().allMatch(heights -> heights.size() >= HEIGHTS_FOR_LINES)
            ? tasks.stream().map(Chart::lines).toList()
            : List.of(bars(all));
    ByteArrayOutputStream png = new ByteArrayOutputStream();
    BitmapEncoder.saveBitmap(panels, panels.size(), 1, png, BitmapFormat.PNG);
    return png.toByteArray();
  }

  private static CategoryChart lines(List<Ranking> unsorted) {
    List<Ranking> heights =
        unsorted.stream().sorted(Comparator.comparingInt(each -> each.job().disks())).toList();
    CategoryChart chart =
        panel(heights.get(0).job().toString().replaceFirst(", \\d+ disks", ""), "M moves/s");
    chart
        .getStyler()
        .setDefaultSeriesRenderStyle(CategorySeriesRenderStyle.Line)
        .setOverlapped(true)
        .setErrorBarsColorSeriesColor(true);
    plot(chart, heights, each -> each.job().disks() + " disks", Ranking::speed);
    return chart;
  }

  private static CategoryChart bars(List<Ranking> jobs) {
    CategoryChart chart =
        panel("Tower of Hanoi solvers under JMH", "speed, in % of " + jobs.get(0).reference());
    plot(chart, jobs, each -> each.job().toString(), (job, solver) -> job.ratio(solver).times(100));
    return chart;
  }

  private static CategoryChart panel(String title, String yAxis) {
    CategoryChart chart = new CategoryChart(WIDTH, HEIGHT);
    chart.setTitle(title + ", with 99% intervals: higher is better");
    chart.setYAxisTitle(yAxis);
    chart
        .getStyler()
        .setYAxisMin(0.0)
        .setPlotGridVerticalLinesVisible(false)
        .setAxisTickLabelsFont(Font.decode("SansSerif-11"))
        .setChartBackgroundColor(Color.WHITE)
        .setLegendPosition(LegendPosition.OutsideS);
    return chart;
  }

  /** Adds a series for each solver, with a value for each job. */
  private static void plot(
      CategoryChart chart,
      List<Ranking> jobs,
      Function<Ranking, String> label,
      BiFunction<Ranking, Measurements, Estimate> figure) {
    chart.setXAxisTitle(Footer.machine(jobs.get(0).result().contenders().get(0)));
    for (String name : jobs.get(0).solvers().stream().map(Measurements::name).sorted().toList()) {
      List<Estimate> figures =
          jobs.stream().map(job -> figure.apply(job, job.named(name).orElseThrow())).toList();
      chart.addSeries(
          name,
          jobs.stream().map(label).toList(),
          figures.stream().map(Estimate::value).toList(),
          figures.stream().map(each -> each.hasInterval() ? each.error() : 0).toList());
    }
  }
}
