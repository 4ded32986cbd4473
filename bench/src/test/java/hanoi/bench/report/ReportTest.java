package hanoi.bench.report;

import static hanoi.bench.report.MadeUp.results;
import static hanoi.bench.report.MadeUp.solver;
import static hanoi.bench.report.MadeUp.steady;
import static org.assertj.core.api.Assertions.assertThat;

import hanoi.bench.run.Contender;
import hanoi.bench.run.JobResult;
import hanoi.bench.run.Jvm;
import hanoi.bench.run.Load;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The report as Markdown. */
class ReportTest {
  private static final List<Contender> BOTH = List.of(solver("gray"), solver("stack"));

  @Test
  void ratiosAreToTheBaselineAndItsVerdictsComeLast() {
    Results results =
        MadeUp.against("stack", steady(10, BOTH, 800, 100), steady(15, BOTH, 50, 100));
    assertThat(Report.of(results))
        .contains(
            """
            | ratio to `stack` |    10 disks |    15 disks | all heights |
            | ---------------- | ----------: | ----------: | ----------: |
            | `gray`           | 8.00 ± 0.00 | 0.50 ± 0.00 | 2.00 ± 0.00 |
            | `stack`          | 1.00        | 1.00        | 1.00        |

            **Over all heights, `gray` is the fastest solver,**""")
        .containsPattern(
            "## Against the baseline, `stack`\n\n- Pass: `gray` (?s).*\n- Regression: `gray` has 0.50 [^#]*$");
    assertThat(results.passes()).isFalse();
    assertThat(Report.ofUnfinished(results)).contains("cut short").doesNotContain("Regression");
  }

  @Test
  void manyHeightsAndLongNamesStayWithinAHundredColumns() {
    Jvm flagged = new Jvm("-XX:MaxRecursiveInlineLevel=0");
    List<Contender> solvers =
        List.of(solver("gray"), new Contender.OwnSolver("TextbookRecursive.java", "any", flagged));
    JobResult[] heights =
        IntStream.rangeClosed(1, 25)
            .mapToObj(disks -> steady(disks, solvers, 3000, 1000 + disks))
            .toArray(JobResult[]::new);
    String report = Report.of(MadeUp.against("gray", heights));
    assertThat(report.lines()).allMatch(line -> line.length() <= 100);
    for (int disks = 1; disks <= 25; disks++) {
      assertThat(report).contains(" 1,0%02d ± 0 |".formatted(disks));
    }
    assertThat(report).containsOnlyOnce("all heights |");
  }

  @Test
  void aUsersNameStaysText() {
    List<Contender> solvers = List.of(solver("a|b*<i>"), solver("`c` # \u001b[2J"));
    assertThat(Report.of(results(steady(10, solvers, 2, 1))))
        .contains("| `a\\|b*<i>` ", "| `` `c` # \\u001b[2J `` |", "`a|b*<i>` is the fastest")
        .doesNotContain("\u001b");
  }

  @Test
  void noLineBreakFallsInACodeSpan() {
    Markdown text = new Markdown();
    text.paragraph("x".repeat(95) + " " + Markdown.code("a # b") + ".");
    assertThat(text.toString()).endsWith("x\n`a # b`.\n");
  }

  @ParameterizedTest
  @CsvSource({"0.1, 2, false", "1.0, 2, false", "2.0, 2, true", "0.5, 1, true", "12.0, 16, false"})
  void theFooterGivesTheLoadAndWarnsIfNoProcessorWasFree(
      double busy, int processors, boolean warns) {
    Results results =
        new Results(
            List.of(steady(10, BOTH, 2, 1)),
            Optional.of(new Load(busy, processors)),
            Optional.empty());
    assertThat(Report.of(results)).contains("kept " + busy + " of " + processors + " processor");
    assertThat(Report.of(results).contains("too busy")).isEqualTo(warns);
  }

  /** JMH gives every fork the flag, but has tested only its own JVM. */
  @ParameterizedTest
  @CsvSource({"'', compiler", "/opt/jdk, unknown", "-Xint, unknown"})
  void compilerBlackholesAreClaimedOnlyForTheJvmThatJmhTested(String spec, String claim) {
    List<Contender> one = List.of(new Contender.BuiltInSolver("gray", "GRAY", new Jvm(spec)));
    assertThat(Report.of(results(steady(10, one, 1)))).contains("Blackholes: " + claim);
  }
}
