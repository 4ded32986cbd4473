package hanoi.cli;

import static hanoi.cli.SolverSources.BUILD;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.util.List;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BenchIT extends ShellScenario {

  /** Defines {@code forks}, which lists a script's forks, and {@code left}, all that stays. */
  private static final String FORKS =
      """
      forks() { grep -lszxFe "TMPDIR=$TMPDIR" /proc/*/environ | sed s/environ/cmdline/ | xargs -r grep -ls 'Forked[M]ain' | cut -d/ -f3; }
      left() { forks; ls -A "$TMPDIR"; }
      """;

  @Test
  void savesItsResultsAndNamesItsFlags() throws Exception {
    String said =
        Shell.run(
            folder,
            """
        JDK_JAVA_OPTIONS=-Xms2g hanoi bench --quick --rounds 2 --disks 8 --solver gray --format cses \\
          --json result.json --summary summary.json --chart chart.png 2>progress
        grep round progress
        java -Dsun.misc.unsafe.memory.access=allow -jar "$HANOI_HOME/lib/benchmarks.jar" -l 2>/dev/null
        """);
    assertThat(said)
        .contains(
            "[2/2]",
            "cses, 8 disks, memory\n",
            "  gray ",
            "  blocks ",
            "  textbook ",
            "BoardBenchmark.solver")
        .containsPattern("Flags: -Xms2g -Xbatch")
        .doesNotContain("Fastest", "WARNING", "Picked up");
    String json = Files.readString(folder.resolve("result.json"));
    assertThat(
            Pattern.compile("\"forks\" : (\\d+)")
                .matcher(json)
                .results()
                .map(forks -> forks.group(1)))
        .containsExactly("2", "2", "1");
    assertThat(json).contains("\"-Xms2g\"");
    assertThat(folder.resolve("summary.json"))
        .content()
        .contains("\"gray: cses, 8 disks, memory\"");
    assertThat(ImageIO.read(folder.resolve("chart.png").toFile())).isNotNull();
  }

  @Test
  void aRangeOfHeightsIsChartedAPanelPerFormat() throws Exception {
    assertThat(
            lines(
                "hanoi bench --quick --disks 3..5 --solver gray --format none --chart c.png 2>&1 | grep 'disks$'"))
        .containsExactly("no output, 3 disks", "no output, 4 disks", "no output, 5 disks");
    assertThat(ImageIO.read(folder.resolve("c.png").toFile())).isNotNull();
  }

  /** Each of these is right once, which is all that the check before the race sees. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          return;                       | stops after 0 of 15 moves
          System.exit(0);               | fails under JMH
          Runtime.getRuntime().halt(9); | fails under JMH
          while (true) Thread.yield();  | hangs
          """)
  void aSolverThatFailsInItsForkGetsNoScoreAndLeavesNothing(String fault, String message)
      throws Exception {
    List<String> said =
        lines(
            BUILD
                + FORKS
                + """
                build v Tired "if (calls++ > 0) %s $right" 'long calls;' 2>/dev/null
                hanoi bench --disks 4 --format none --solver gray,Tired@v 2>err; echo $?; tail -1 err; left
                """
                    .formatted(fault));
    assertThat(said).hasSize(3).startsWith("1").endsWith("jmh.lock");
    assertThat(said.get(1)).startsWith("hanoi: the solver Tired@v " + message);
  }

  @Test
  void aSecondRunIsRefusedAndASignalLeavesNothing() throws Exception {
    assertThat(
            lines(
                FORKS
                    + """
                    hanoi bench --disks 4 --format none --json "$TMPDIR/out" 2>err &
                    until [ -n "$(forks)" ]; do sleep 0.1; done
                    hanoi bench --quick 2>&1 | tail -1 | cut -d, -f1
                    kill $!; wait; grep hanoi: err; left
                    TMPDIR=/nowhere hanoi bench --quick 2>&1 | tail -1 | cut -d';' -f1
                    """))
        .containsExactly(
            "hanoi: another benchmark is running",
            "jmh.lock",
            "hanoi: cannot write to the temporary folder /nowhere");
  }
}
