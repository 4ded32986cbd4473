package hanoi.bench.report;

import static hanoi.bench.report.MadeUp.solver;
import static hanoi.bench.report.MadeUp.steady;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import hanoi.bench.run.Contender;
import hanoi.bench.run.Jvm;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.knowm.xchart.CategoryChart;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYSeries;

class ChartTest {
  private static final List<Contender> ALL =
      List.of(
          solver("gray"),
          new Contender.BlockPath(Jvm.THIS),
          new Contender.TextbookProgram(Jvm.THIS));

  @BeforeAll
  static void needNoDisplay() {
    System.setProperty("java.awt.headless", "true");
  }

  @Test
  void linesHaveEveryContendersSpeedAtHeightsThatAreSpacedTruly() {
    Sweep sweep =
        MadeUp.sweep(
            steady(25, ALL, 700, 1800, 42),
            steady(10, ALL, 800, 2600, 42),
            steady(11, ALL, 750, 2500, 42));
    XYChart chart = (XYChart) Panel.of(sweep, 1000);
    assertThat(chart.getTitle()).startsWith("Writing peg into memory: moves per second");
    assertThat(chart.getSeriesMap())
        .containsOnlyKeys(
            "gray: 700 to 800", "block path: 1,800 to 2,600", "textbook program: 42.0");
    XYSeries gray = chart.getSeriesMap().get("gray: 700 to 800");
    assertThat(gray.getXData()).containsExactly(10, 11, 25);
    assertThat(gray.getYData()[1]).isCloseTo(750, withinPercentage(1e-6));
    assertThat(chart.getStyler().getxAxisTickLabelsFormattingFunction().apply(20.0))
        .isEqualTo("1,048,575 (20 disks)");
    assertThat(chart.getStyler().getYAxisMin()).isZero();
  }

  @Test
  void twoHeightsGetBarsOfThroughput() {
    Sweep sweep = MadeUp.sweep(steady(3, ALL, 70, 180, 42), steady(4, ALL, 80, 260, 42));
    CategoryChart chart = (CategoryChart) Panel.of(sweep, 1000);
    assertThat(chart.getSeriesMap()).hasSize(3).containsKey("block path: 180 to 260");
    assertThat(chart.getSeriesMap().get("gray: 70.0 to 80.0").getXData())
        .map(Object::toString)
        .containsExactly("7 (3 disks)", "15 (4 disks)");
  }

  @ParameterizedTest
  @ValueSource(strings = {"x.svg", "x.png.JPG", "a.b/x.pdf"})
  void aNameThatPromisesAnotherPictureIsRefused(String name) {
    assertThatThrownBy(() -> Chart.requireFitName(name)).hasMessageContaining("PNG");
  }

  @ParameterizedTest
  @ValueSource(strings = {"x.png", "x.svg.PNG", "/dev/fd/63", "tmp.AbCdEf", "old.svg/chart", "svg"})
  void anyOtherNameWillDo(String name) {
    assertThat(Chart.requireFitName(name)).isEqualTo(name);
  }
}
