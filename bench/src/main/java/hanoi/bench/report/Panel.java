package hanoi.bench.report;

import hanoi.bench.run.Contender;
import hanoi.formats.words.Plural;
import java.awt.Color;
import java.awt.Font;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.knowm.xchart.CategoryChart;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYSeries;
import org.knowm.xchart.internal.chartpart.Chart;
import org.knowm.xchart.style.AxesChartStyler;
import org.knowm.xchart.style.lines.SeriesLines;

/**
 * One task in the chart: every contender's speed against the number of moves, as lines or, for one
 * or two heights, as bars.
 */
final class Panel {
  static final int HEIGHT = 400;
  static final Font SMALL_FONT = Font.decode("SansSerif-12");

  private static final int WIDTH_WITHOUT_LEGEND = 780;
  private static final int WIDTH_OF_A_LETTER = 7;
  private static final int WIDTH_OF_A_TICK = 170;
  private static final int HEIGHTS_FOR_LINES = 3;

  /** The colours of Okabe and Ito, which colour-blind readers can tell apart. */
  private static final int[] SOLVER_COLOURS = {
    0x0072B2, 0xE69F00, 0x009E73, 0xCC79A7, 0x56B4E9, 0xD55E00, 0xF0E442
  };

  private Panel() {}

  /** A width that leaves room for the plot, however long the contenders' names are. */
  static int width(Sweep sweep) {
    int letters =
        sweep.contenders().stream().mapToInt(each -> legend(sweep, each).length()).max().orElse(0);
    return WIDTH_WITHOUT_LEGEND + letters * WIDTH_OF_A_LETTER;
  }

  /** The panel, ready to be painted. */
  static Chart<?, ?> of(Sweep sweep, int width) {
    Chart<? extends AxesChartStyler, ?> chart =
        sweep.heights().size() >= HEIGHTS_FOR_LINES ? lines(sweep, width) : bars(sweep, width);
    chart.setTitle(sweep.title() + ": moves per second, higher is faster");
    chart.setYAxisTitle("million moves per second");
    chart
        .getStyler()
        .setYAxisMin(0.0)
        .setYAxisLabelAlignment(AxesChartStyler.TextAlignment.Right)
        .setLocale(Locale.ROOT)
        .setYAxisDecimalPattern("#,##0.###")
        .setAxisTickLabelsFont(SMALL_FONT)
        .setLegendFont(SMALL_FONT)
        .setLegendBorderColor(Color.WHITE)
        .setChartBackgroundColor(Color.WHITE);
    return chart;
  }

  /**
   * The panel as lines. Each disk doubles the moves, so equal steps of height make a logarithmic
   * axis of moves.
   */
  private static XYChart lines(Sweep sweep, int width) {
    XYChart chart = new XYChart(width, HEIGHT);
    chart.setXAxisTitle("moves in the tower, on a logarithmic axis");
    chart
        .getStyler()
        .setErrorBarsColorSeriesColor(true)
        .setXAxisTickMarkSpacingHint(WIDTH_OF_A_TICK)
        .setxAxisTickLabelsFormattingFunction(Panel::tickLabel);
    List<Integer> disks = sweep.heights().stream().map(height -> height.job().disks()).toList();
    for (Contender contender : sweep.contenders()) {
      XYSeries line =
          chart.addSeries(
              legend(sweep, contender), disks, speeds(sweep, contender), errors(sweep, contender));
      line.setMarkerColor(colour(sweep, contender)).setLineColor(colour(sweep, contender));
      line.setLineStyle(
          contender instanceof Contender.Solver ? SeriesLines.SOLID : SeriesLines.DASH_DASH);
    }
    return chart;
  }

  private static CategoryChart bars(Sweep sweep, int width) {
    CategoryChart chart = new CategoryChart(width, HEIGHT);
    chart.setXAxisTitle("moves in the tower");
    chart.getStyler().setPlotGridVerticalLinesVisible(false).setErrorBarsColor(Color.RED.darker());
    List<String> towers =
        sweep.heights().stream().map(height -> tower(height.job().disks())).toList();
    for (Contender contender : sweep.contenders()) {
      chart
          .addSeries(
              legend(sweep, contender), towers, speeds(sweep, contender), errors(sweep, contender))
          .setFillColor(colour(sweep, contender));
    }
    return chart;
  }

  /** The words at a tick. One between two heights stands for no tower, and gets no words. */
  private static String tickLabel(double disks) {
    return disks == Math.rint(disks) ? tower((int) disks) : " ";
  }

  /** A tower's moves and height, as in "1,023 (10 disks)". */
  private static String tower(int disks) {
    return Figures.number(Math.pow(2, disks) - 1, 0) + " (" + Plural.of(disks, "disk") + ")";
  }

  /** A contender's name and its range of speeds, which the axis does not show for a slow one. */
  private static String legend(Sweep sweep, Contender contender) {
    DoubleSummaryStatistics range =
        speeds(sweep, contender).stream().mapToDouble(Double::doubleValue).summaryStatistics();
    String low = Figures.number(range.getMin());
    String high = Figures.number(range.getMax());
    return name(contender) + ": " + (low.equals(high) ? low : low + " to " + high);
  }

  private static String name(Contender contender) {
    if (contender instanceof Contender.BlockPath) {
      return "block path";
    }
    return contender instanceof Contender.TextbookProgram ? "textbook program" : contender.name();
  }

  /** A contender's colour, which is the same in every panel. */
  private static Color colour(Sweep sweep, Contender contender) {
    if (contender instanceof Contender.Solver) {
      return new Color(SOLVER_COLOURS[sweep.solvers().indexOf(contender) % SOLVER_COLOURS.length]);
    }
    return contender instanceof Contender.BlockPath ? Color.DARK_GRAY : Color.GRAY;
  }

  private static List<Double> speeds(Sweep sweep, Contender contender) {
    return sweep.heights().stream().map(height -> height.speed(contender).value()).toList();
  }

  /** The whiskers, or null for none: one of no length would claim an exact figure. */
  private static @Nullable List<Double> errors(Sweep sweep, Contender contender) {
    List<Estimate> speeds =
        sweep.heights().stream().map(height -> height.speed(contender)).toList();
    return speeds.stream().allMatch(Estimate::hasInterval)
        ? speeds.stream().map(Estimate::error).toList()
        : null;
  }
}
