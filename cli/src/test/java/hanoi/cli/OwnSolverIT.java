package hanoi.cli;

import static hanoi.cli.SolverSources.BUILD;
import static hanoi.cli.SolverSources.allIdenticalWith;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Solvers that need a JVM of their own, or several class paths. */
class OwnSolverIT extends ShellScenario {

  @Test
  void theClassThatWasAskedForIsTheOneThatRuns() throws Exception {
    assertThat(
            lines(
                BUILD
                    + """
                    build v1 Mine "$right"; build v2 Mine "$wrong"
                    build v2 Gray "$wrong"; build v2 hanoi.core.GraySolver "$wrong"; jar cf old.jar -C v2 .
                    first() { hanoi solve 2 --line '{to}' --solver "$@" 2>&1 | head -1 | sed 's/ breaks.*//'; }
                    first Gray --classpath v2; first gray --classpath v2; first Gray --classpath v1
                    first hanoi.core.GraySolver --classpath v2; first hanoi.core.GraySolver@v1
                    echo 2 | hanoi judge cses --solver Mine@v2 2>/dev/null | tail -1
                    hanoi compare 3 --solver Mine@v1,Mine@v2 2>&1 | tail -1
                    hanoi compare 3 --solver hanoi.core.GraySolver@old.jar,gray 2>&1 | tail -1
                    hanoi compare 3 --solver Mine,Mine --classpath v1:v2 2>&1 | head -1
                    hanoi bench --quick --disks 3 --solver Mine@v1,Mine@v2 2>&1 | cut -d' ' -f1-6
                    """))
        .containsExactly(
            "hanoi: the solver Gray",
            "2",
            "2",
            "hanoi: the solver hanoi.core.GraySolver",
            "hanoi: --solver: there is no class 'hanoi.core.GraySolver' in v1",
            "3",
            "recursive differs from Mine@v2",
            "recursive differs from hanoi.core.GraySolver@old.jar",
            "hanoi: 'Mine' is named twice and runs once; name each build as CLASS@PATH",
            "hanoi: the solver Mine@v2 breaks the");
  }

  @Test
  void aSourceFileIsCompiledInAnyPackageAndLeavesNothing() throws Exception {
    assertThat(
            lines(
                """
                mkdir 'my src@2'; cd 'my src@2'
                echo 'package a.b; /* größer */ public class Mine implements hanoi.core.Solver {
                  public void solve(int n, int a, int b, int c, hanoi.core.MoveSink sink) {
                    hanoi.core.Solvers.GRAY.solve(n, a, b, c, sink); } }' >Mine.java
                LC_ALL=C hanoi solve 1 --solver "$PWD/Mine.java"
                javac -encoding UTF-8 -cp "$HANOI_HOME/lib/hanoi.jar" -d ../libs Mine.java
                echo 'class Heir extends a.b.Mine {}' >Heir.java
                hanoi compare 3 --solver Mine.java,Heir.java --classpath ../libs | tail -1
                hanoi solve 1 --solver Mine.java -o Mine.java 2>&1 | grep -o 'also the input'
                ls -A; ls -A "$TMPDIR"
                """))
        .containsExactly(
            "move disk 1 from peg 1 to peg 3",
            allIdenticalWith(2),
            "also the input",
            "Heir.java",
            "Mine.java");
  }

  @Test
  void aSourceFileThatGivesNoSolverIsBadInput() throws Exception {
    assertThat(
            lines(
                """
                echo 'class Bad { int i = ""; }' >Bad.java; echo 'class Other {}' >Mine.java
                for file in Bad Mine None; do hanoi solve 1 --solver $file.java; echo $?; done
                java --limit-modules java.base -jar "$HANOI_HOME/lib/hanoi.jar" solve 1 --solver Bad.java 2>err
                echo $?; grep -o 'has no compiler' err; ls -A "$TMPDIR"
                """))
        .containsExactly(
            "Bad.java:1: error: incompatible types: String cannot be converted to int",
            "class Bad { int i = \"\"; }",
            "                    ^",
            "1 error",
            "hanoi: --solver: Bad.java does not compile",
            "2",
            "hanoi: --solver: Mine.java has no class named Mine",
            "2",
            "hanoi: --solver: there is no file None.java",
            "2",
            "2",
            "has no compiler");
  }

  /** The solver first uses its helper for a tower of three disks. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          rm v/Helper.class      | ClassNotFoundException: Helper
          too_new v/Helper.class | UnsupportedClassVersionError: Helper has been compiled by a more recent
          """)
  void aHelperThatCannotBeLoadedMakesNoWrongSolver(String damage, String cause) throws Exception {
    assertThat(
            lines(
                BUILD
                    + """
                    build v Mine "if (n == 3) new Helper(); $right } } class Helper { {"; %s
                    for command in 'solve 3' 'compare 2' 'bench --disks 3'; do
                      hanoi $command --solver Mine@v 2>err; echo $? $(tail -1 err)
                    done
                    """
                        .formatted(damage)))
        .hasSize(3)
        .allMatch(line -> line.startsWith("2 hanoi: the solver Mine@v cannot be loaded: " + cause));
  }

  @Test
  void aSolverThatMeddlesWithItsThreadAndStreamsStillWritesItsMoves() throws Exception {
    assertThat(
            lines(
                BUILD
                    + """
                    meddle='Thread.currentThread().interrupt(); System.out.print("note"); System.out.close(); System.err.close();'
                    build v Rude "$meddle $right $meddle" "{ $meddle }"
                    hanoi solve 12 --solver Rude@v 2>err | hanoi check 12; cat err; echo
                    echo old >out; hanoi solve 12 --solver Rude@v -o out 2>err; hanoi check 12 <out
                    hanoi compare 3 --solver Rude@v 2>err | tail -1
                    """))
        .containsExactly(
            "optimal: 4095 moves", "notenotenote", "optimal: 4095 moves", allIdenticalWith(1));
  }

  @Test
  void aRunEndsThoughItsSolverLeavesAThread() throws Exception {
    assertThat(
            lines(
                BUILD
                    + """
                    build v Pool "$right" 'static { java.util.concurrent.Executors.newFixedThreadPool(1).execute(() -> {}); }'
                    hanoi solve 1 --solver Pool@v; echo $?
                    """))
        .containsExactly("move disk 1 from peg 1 to peg 3", "0");
  }

  @Test
  void aRunEndsThoughAThreadIsOlderThanItOrInAnotherGroup() throws Exception {
    assertThat(
            lines(
                BUILD
                    + """
                    forever='() -> { while (true) java.util.concurrent.locks.LockSupport.park(); }'
                    build v Far "$right" "static { new Thread(Thread.currentThread().getThreadGroup().getParent(), $forever).start(); }"
                    hanoi solve 0 --solver Far@v; echo $?
                    echo "public class Agent { public static void premain(String s) { new Thread($forever).start(); } }" >Agent.java
                    javac Agent.java; echo 'Premain-Class: Agent' >manifest; jar cfm agent.jar manifest Agent.class
                    JDK_JAVA_OPTIONS=-javaagent:agent.jar hanoi solve 0 2>err; echo $?
                    """))
        .containsExactly("0", "0");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          System.exit(0);                | | 1
          while (true) all.add(new int[9]); | static java.util.List<int[]> all = new java.util.LinkedList<>(); | 1
          ; | static { System.exit(0); }   | 2
          ; | static java.util.List<int[]> all = new java.util.LinkedList<>(); static { while (all.add(new int[9])); } | 2
          """)
  void aSolverThatBringsTheJvmDownIsBlamed(String body, String members, String exitCode)
      throws Exception {
    assertThat(
            lines(
                BUILD
                    + """
                    build v Bad '%s' '%s'; mkdir out; echo old >out/file
                    export JAVA_TOOL_OPTIONS='-Xmx16m -XX:+UseSerialGC'
                    for command in 'compare 3' 'solve 3 -o out/file' 'bench --disks 3'; do
                      hanoi $command --solver Bad@v >/dev/null 2>err; echo $? $(tail -1 err | cut -d' ' -f1-4)
                    done
                    cat out/file; ls -A out
                    """
                        .formatted(body, Objects.toString(members, ""))))
        .containsExactly(
            exitCode + " hanoi: the solver Bad@v",
            exitCode + " hanoi: the solver Bad@v",
            exitCode + " hanoi: the solver Bad@v",
            "old",
            "file");
  }

  @Test
  void aSolverThatHangsEndsTheComparison() throws Exception {
    assertThat(
            lines(
                BUILD
                    + """
                    build v Asleep 'while (true) java.util.concurrent.locks.LockSupport.park();'
                    hanoi compare 3 --solver Asleep@v 2>&1 | cut -d';' -f1; echo ${PIPESTATUS[0]}
                    """))
        .containsExactly(
            "hanoi: the solver Asleep@v breaks the contract: solve(0, 1, 2, 3) has neither moved nor returned for 10 s",
            "1");
  }
}
