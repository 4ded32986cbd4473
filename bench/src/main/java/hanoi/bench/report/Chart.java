package hanoi.bench.report;

import hanoi.bench.Score.Estimate;
import java.awt.Color;
import java.awt.Font;
import java.awt.font.FontRenderContext;
import java.awt.font.TextLayout;
import java.io.IOException;
import java.util.List;
import org.knowm.xchart.BitmapEncoder;
import org.knowm.xchart.BitmapEncoder.BitmapFormat;
import org.knowm.xchart.CategoryChart;
import org.knowm.xchart.CategoryChartBuilder;
import org.knowm.xchart.style.Styler.LegendLayout;
import org.knowm.xchart.style.Styler.LegendPosition;

/**
 * The solvers as a bar chart, each against the best on its workload. The block path would dwarf
 * them.
 */
final class Chart {
  private static final int WIDTH_PER_WORKLOAD = 260;

  static {
    System.setProperty("java.awt.headless", "true");
  }

  private Chart() {}

  static void tryFont() {
    new TextLayout(
        "M", new Font(Font.SANS_SERIF, Font.PLAIN, 13), new FontRenderContext(null, true, false));
  }

  static byte[] png(List<Standings> all, String machine) throws IOException {

    CategoryChart chart =
        new CategoryChartBuilder()
            .width(Math.max(960, WIDTH_PER_WORKLOAD * all.size()))
            .height(540)
            .title("Tower of Hanoi solvers under JMH, with 99% intervals: higher is better")
            .xAxisTitle(machine)
            .yAxisTitle("speed, in % of the best solver's")
            .build();
    chart
        .getStyler()
        .setPlotGridVerticalLinesVisible(false)
        .setErrorBarsColor(Color.BLACK)
        .setYAxisMin(0.0)
        .setAxisTitleFont(new Font(Font.SANS_SERIF, Font.PLAIN, 13))
        .setChartBackgroundColor(Color.WHITE)
        .setLegendPosition(LegendPosition.OutsideS)
        .setLegendLayout(LegendLayout.Horizontal);
    List<String> labels = all.stream().map(standings -> standings.workload().toString()).toList();
    for (Score solver : all.get(0).solvers()) {
      List<Estimate> ratios =
          all.stream().map(standings -> ratio(solver.contender(), standings)).toList();
      chart.addSeries(
          solver.contender().name(),
          labels,
          ratios.stream().map(ratio -> 100 * ratio.value()).toList(),
          ratios.stream()
              .map(ratio -> Double.isNaN(ratio.error()) ? 0 : 100 * ratio.error())
              .toList());
    }
    return BitmapEncoder.getBitmapBytes(chart, BitmapFormat.PNG);
  }

  private static Estimate ratio(Contender solver, Standings standings) {
    return standings.solvers().stream()
        .filter(score -> score.contender().equals(solver))
        .findAny()
        .orElseThrow()
        .ratioTo(standings.best());
  }
}
