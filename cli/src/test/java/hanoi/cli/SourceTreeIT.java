package hanoi.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Solvers in a source file that needs others. */
class SourceTreeIT extends ShellScenario {

  /** Defines {@code top FILE HEAD} and {@code helper FILE HEAD PEGS}, which write two classes. */
  private static final String SOURCES =
      """
      method='void solve(int n, int a, int b, int c, hanoi.core.MoveSink sink)'
      put() { mkdir -p "$(dirname "$1")"; echo "$2" >"$1"; }
      top() { put "$1" "$2 public class Top implements hanoi.core.Solver { public $method { Helper.solve(n, a, b, c, sink); } }"; }
      helper() { put "$1" "$2 public class Helper { public static $method { hanoi.core.Solvers.GRAY.solve(n, $3, sink); } }"; }
      """;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '^',
      textBlock =
          """
          Top.java         | ^^                          | Helper.java         | ^^
          src/Top.java     | import b.Helper;            | src/b/Helper.java   | package b;
          src/a/b/Top.java | /* package x; */ package a.b; | src/a/b/Helper.java | package a.b;
          src/a/b/Top.java | package a.b; import c.*;    | src/c/Helper.java   | package c;
          flat/Top.java    | package a.b;                | flat/Helper.java    | package a.b;
          """)
  void aHelperIsFoundInTheTreeAndNothingElseIsCompiled(
      String top, String topHead, String helper, String helperHead) throws Exception {
    assertThat(
            lines(
                SOURCES
                    + """
                    top %1$s '%2$s'; helper %3$s '%4$s' 'a, b, c'
                    put src/module-info.java 'module m { requires missing; }'
                    put "$(dirname %1$s)/Broken.java" 'not Java'
                    hanoi solve 1 --solver %1$s
                    find . -name '*.class'; ls -A "$TMPDIR"
                    """
                        .formatted(top, topHead, helper, helperHead)))
        .containsExactly("move disk 1 from peg 1 to peg 3");
  }

  /** The class path has the right helper as a source, and as a class that is newer than both. */
  @Test
  void eachBuildKeepsItsOwnHelperWhateverTheClassPathHas() throws Exception {
    assertThat(
            lines(
                SOURCES
                    + """
                    top v1/Top.java; helper v1/Helper.java '' 'a, b, c'
                    top v2/Top.java; helper v2/Helper.java '' 'a, c, b'
                    touch -d yesterday v?/*; javac -cp "$HANOI_HOME/lib/hanoi.jar" -d classes v1/*.java
                    for path in v1:v2 classes; do
                      hanoi compare 3 --solver v1/Top.java,v2/Top.java --classpath $path 2>err | tail -1
                    done
                    top alone/Top.java; hanoi solve 1 --solver alone/Top.java --classpath v1
                    """))
        .containsExactly(
            "recursive differs from v2/Top.java",
            "recursive differs from v2/Top.java",
            "move disk 1 from peg 1 to peg 3");
  }

  @Test
  void aHelperThatIsNoUtf8IsRefusedByName() throws Exception {
    List<String> said =
        lines(
            SOURCES
                + """
                top Top.java; helper Helper.java $'/* \\xe9 */' 'a, b, c'
                hanoi solve 1 --solver Top.java 2>err; echo $?; head -1 err
                """);
    assertThat(said).hasSize(2).startsWith("2");
    assertThat(said.get(1)).contains("Helper.java:1: error: unmappable character (0xE9)");
  }

  @Test
  void aHelperIsAnInputAndIsNotOverwritten() throws Exception {
    assertThat(
            lines(
                SOURCES
                    + """
                    top Top.java; helper Helper.java '' 'a, b, c'
                    hanoi solve 1 --solver Top.java -o Helper.java; echo $?; grep -c class Helper.java
                    """))
        .containsExactly(
            "hanoi: Helper.java is also the input, which would be lost; name another file",
            "2",
            "1");
  }

  /** A file size limit stands for a full disk. The messages go through a pipe, which has none. */
  @Test
  void aTemporaryFolderThatCannotBeWrittenIsNamed() throws Exception {
    assertThat(
            lines(
                SOURCES
                    + """
                    top Top.java; helper Helper.java '' 'a, b, c'
                    run() { hanoi solve 1 --solver Top.java; echo $?; }
                    { TMPDIR=/nowhere run; TMPDIR=Top.java run; mkdir full; (ulimit -f 0; TMPDIR=full run); } 2>&1 |
                      grep -E '^(hanoi|[0-9])' | cut -d';' -f1
                    ls -A full
                    """))
        .containsExactly(
            "hanoi: cannot write to the temporary folder /nowhere",
            "3",
            "hanoi: cannot write to the temporary folder Top.java",
            "3",
            "hanoi: cannot write to the temporary folder full",
            "3");
  }
}
