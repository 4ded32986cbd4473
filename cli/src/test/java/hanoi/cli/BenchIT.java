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

  /** Forks start sooner in a small heap, and without the optimising compiler. */
  private static final String LIGHT_FORKS =
      "export JAVA_TOOL_OPTIONS='-Xmx32m -XX:+UseSerialGC -XX:TieredStopAtLevel=1'\n";

  @Test
  void savesItsResultsAndNamesItsFlags() throws Exception {
    String said =
        Shell.run(
            folder,
            """
        JDK_JAVA_OPTIONS=-Xms300m hanoi bench --quick --rounds 2 --disks 8 --solver gray --format cses \\
          --json result.json --summary summary.json --chart chart.png 2>progress
        grep -v Picked progress
        java -Dsun.misc.unsafe.memory.access=allow -jar "$HANOI_HOME/lib/benchmarks.jar" -l 2>/dev/null
        """);
    assertThat(said)
        .contains(
            "Racing gray on:\n  cses, 8 disks, memory\nThat should take about 0:",
            "[2/2] round of cses, 8 disks, memory (about 0:",
            "Blackholes: compiler",
            "## Writing cses into memory\n",
            "| `gray` ",
            "| `blocks` ",
            "| `textbook` ",
            "Load: other programs kept ",
            "BoardBenchmark.solver")
        .containsPattern("(?s)Flags: -Xms300m\\s.*-XX:ErgoHeap")
        .doesNotContain("fastest", "WARNING", "Picked up");
    String json = Files.readString(folder.resolve("result.json"));
    assertThat(
            Pattern.compile("\"forks\" : (\\d+)")
                .matcher(json)
                .results()
                .map(forks -> forks.group(1)))
        .containsExactly("2", "2", "2");
    assertThat(json).contains("\"-Xms300m\"");
    assertThat(folder.resolve("summary.json"))
        .content()
        .contains("\"gray: cses, 8 disks, memory\"");
    assertThat(ImageIO.read(folder.resolve("chart.png").toFile())).isNotNull();
  }

  @Test
  void aRangeOfHeightsIsOneTableAndOnePanel() throws Exception {
    assertThat(
            lines(
                LIGHT_FORKS
                    + "hanoi bench --quick --disks 3..5 --solver gray --format none --chart c.png 2>/dev/null | grep disks | tr -s ' '"))
        .containsExactly("| million moves/s | 3 disks | 4 disks | 5 disks |");
    assertThat(ImageIO.read(folder.resolve("c.png").toFile())).isNotNull();
  }

  /** Each of these is right once, which is all that the check before the race sees. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          return;                       | Broken@v      | breaks the contract: solve(4, 1, 2, 3) stops before move 1
          System.exit(0);               | gray,Broken@v | fails under JMH
          Runtime.getRuntime().halt(9); | Broken@v      | fails under JMH
          """)
  void aSolverThatFailsInItsForkGetsNoScoreAndLeavesNothing(
      String fault, String solvers, String message) throws Exception {
    List<String> said =
        lines(
            BUILD
                + FORKS
                + LIGHT_FORKS
                + """
                build v Broken "if (calls++ > 0) %s $right" 'long calls;' 2>/dev/null
                hanoi bench --disks 4 --format none --solver %s 2>err; echo $?; tail -1 err; left
                """
                    .formatted(fault, solvers));
    assertThat(said).hasSize(3).startsWith("1").endsWith("jmh.lock");
    assertThat(said.get(1)).startsWith("hanoi: the solver Broken@v " + message);
  }

  /** The class changes once this JVM has loaded it, so it is too new for the fork's JVM alone. */
  @Test
  void aClassThatIsTooNewForAForksJvmIsBadInput() throws Exception {
    List<String> said =
        lines(
            BUILD
                + LIGHT_FORKS
                + """
                build v Mine "$right" 2>err; cp v/Mine.class New.class; too_new New.class
                mkdir -p old/bin; printf '#!/bin/sh\\ncp New.class v/Mine.class; exec java "$@"' >old/bin/java; chmod +x old/bin/java
                hanoi bench --disks 4 --format none --solver Mine@v --jvm old 2>err; echo $?; tail -1 err
                """);
    assertThat(said).hasSize(2).startsWith("2");
    assertThat(said.get(1))
        .startsWith(
            "hanoi: the solver Mine@v [old] cannot be loaded: UnsupportedClassVersionError");
  }

  @Test
  void anIdleThreadAndASuspensionAreNoFaults() throws Exception {
    String said =
        Shell.run(
            folder,
            BUILD
                + FORKS
                + """
                build v Idle "$right" 'static { new java.util.Timer(false); }'
                JAVA_TOOL_OPTIONS=-XX:CompileCommand=quiet \
                  hanoi bench --disks 4 --format none --rounds 1 --solver Idle@v &
                until [ -n "$(forks)" ]; do sleep 0.1; done
                all="$! $(forks)"; kill -STOP $all; sleep 2; kill -CONT $all
                wait $!; echo exit $?
                """);
    assertThat(said)
        .contains("was suspended, and does not count", "Blackholes: full")
        .containsPattern("\n. `Idle@v` .*\n. rounds +. +1 ")
        .endsWith("exit 0\n");
  }

  @Test
  void aKilledForkIsNotTheSolversFault() throws Exception {
    assertThat(
            lines(
                BUILD
                    + FORKS
                    + """
                    build v Mine "$right" 'Mine() throws Exception { new java.io.File("pid" + ProcessHandle.current().pid()).createNewFile(); }'
                    { hanoi bench --disks 4 --format none --solver Mine@v 2>err; echo $?; } &
                    until fork=$(forks) && [ -e "pid$fork" ] && kill $fork; do sleep 0.1; done
                    wait; tail -1 err | cut -d'(' -f1
                    """))
        .containsExactly("3", "hanoi: a fork was stopped ");
  }

  /** The second JVM is this JDK by its folder, but only interprets, and the solver sleeps there. */
  @Test
  void aSourceFileIsGuardedAgainstASlowerJvm() throws Exception {
    String said =
        Shell.run(
            folder,
            BUILD
                + LIGHT_FORKS
                + """
                build v S "if (slow) java.util.concurrent.locks.LockSupport.parkNanos(1_000_000); $right" \
                  'boolean slow = System.getProperty("java.vm.info").startsWith("interpreted");' 2>err
                ln -s "$JAVA_HOME" link
                hanoi bench --disks 4 --format none --rounds 3 --solver src/S.java --baseline src/S.java \\
                  --jvm -Dfirst --jvm 'link -Xint' --summary summary.json --json result.json 2>err
                echo exit $?; ls "$TMPDIR"; unset JAVA_TOOL_OPTIONS
                hanoi bench --jvm '' --jvm=-Xmx1k; echo exit $?
                """);
    assertThat(said)
        .contains("| ratio to `src/S.java [-Dfirst]` ")
        .containsPattern(
            "\n- Regression: `src/S.java .link -Xint.` has 0.00 \\(0.00 to 0.00\\).*\n.*\nexit")
        .containsPattern("\\d \\[link -Xint]\n +Blackholes: unknown.*\n +Flags: [^#]* -Xint")
        .containsPattern(
            "exit 1\njmh.lock\nhanoi: the JVM '-Xmx1k' cannot start: .*heap\nexit 2\n$");
    assertThat(folder.resolve("summary.json"))
        .content()
        .contains("\"src/S.java [link -Xint]: no output, 4 disks\"");
    assertThat(folder.resolve("result.json"))
        .content()
        .contains("\"link/bin/java\"", "\"-Xint\"", "\"-Dfirst\"", "\"solver\" : \"src/S.java\"");
  }

  @Test
  void ctrlCPrintsTheFinishedRoundsAndKeepsTheOldFile() throws Exception {
    assertThat(
            lines(
                FORKS
                    + """
                    echo old >json; touch err
                    perl -e 'setpgrp; $SIG{INT} = "DEFAULT"; exec @ARGV' \
                      hanoi bench --disks 4 --format none --solver gray --json json >out 2>err &
                    until grep -q '^.2/' err && [ -n "$(forks)" ]; do sleep 0.1; done
                    kill -INT -- -$!; wait $!; echo $?
                    grep -cE '^. rounds +. +[12] ' out; grep hanoi: err; cat json; ls -A; left
                    """))
        .containsExactly("130", "1", "old", "err", "json", "out", "jmh.lock");
  }

  /** The solver allocates 50 MB, but only when it is checked. */
  @Test
  void plainJmhProfilesOnlyTheMeasuredCodeAndFailsWithItsSolver() throws Exception {
    List<String> said =
        lines(
            BUILD
                + """
                build v Wrong "$wrong"
                build v Mine "if (sink.getClass().getName().contains(\\"Checked\\")) junk = new byte[50 << 20]; $right" 'byte[] junk;'
                jmh() {
                  java -jar "$HANOI_HOME/lib/benchmarks.jar" LinesBenchmark.solver -p disks=16 -p format=PEG \
                    -p sink=MEMORY -p solver=$1 -prof gc -f 1 -wi 1 -w 200ms -i 1 -r 200ms -rff $1.csv >log 2>&1
                  echo $?
                }
                jmh Wrong@v; grep -m1 -o 'Wrong@v breaks the contract' log
                jmh Mine@v; grep alloc.rate.norm Mine@v.csv | cut -d, -f5
                """);
    assertThat(said).hasSize(4).startsWith("1", "Wrong@v breaks the contract", "0");
    assertThat(Double.parseDouble(said.get(3))).isLessThan(20_000);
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

  /** A folder of that name stands for another user's file, since root could open any file. */
  @Test
  void aLockFileThatCannotBeOpenedIsNamedWithItsOwner() throws Exception {
    List<String> said = lines("mkdir \"$TMPDIR/jmh.lock\"; hanoi bench --quick; echo $?; id -un");
    assertThat(said).hasSize(3).element(1).isEqualTo("3");
    assertThat(said.get(0)).contains("/jmh.lock, which belongs to " + said.get(2) + ";");
  }

  @Test
  void aJdkThatCannotDrawRefusesAChartBeforeTheRace() throws Exception {
    List<String> said =
        lines(
            """
            java --limit-modules java.base,java.management -jar "$HANOI_HOME/lib/hanoi.jar" bench --chart c.png
            echo $?; ls
            """);
    assertThat(said).hasSize(2).endsWith("3");
    assertThat(said.get(0)).startsWith("hanoi: a chart needs a JDK with its desktop libraries");
  }

  @Test
  void noValueFromTheEnvironmentReachesAReport() throws Exception {
    String said =
        Shell.run(
            folder,
            """
            JAVA_TOOL_OPTIONS=-Dhttps.proxyPassword=sesame hanoi bench --quick --disks 3 --format none \\
              --solver gray --jvm=-Dsize=large --json result.json --summary summary.json 2>/dev/null
            cat result.json summary.json
            """);
    assertThat(said)
        .contains(" -Dhttps.proxyPassword=...", "\"-Dhttps.proxyPassword=...\"", "\"-Dsize=large\"")
        .doesNotContain("sesame");
  }
}
