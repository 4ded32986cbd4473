package hanoi.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;
import java.util.List;
import org.apache.commons.lang3.SystemUtils;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A fault here would destroy the JVM, so these run on a private one and a copy of the package. */
class DescriptorsIT extends ShellScenario {
  @TempDir static Path copy;

  @BeforeAll
  static void makePrivateCopies() throws Exception {
    assumeTrue(SystemUtils.IS_OS_LINUX);
    assertThat(
            Shell.run(
                copy,
                """
                jlink --add-modules java.base --output runtime
                mkdir -p app/lib; cp -r "$HANOI_HOME/bin" app; cp "$HANOI_HOME/lib/hanoi.jar" app/lib
                cksum runtime/lib/modules runtime/bin/java app/lib/hanoi.jar >sums
                """))
        .isEmpty();
  }

  private List<String> privately(String script) throws Exception {
    return lines(
        """
        COPY='%s'; export JAVA_HOME=$COPY/runtime; PATH=$COPY/app/bin:$JAVA_HOME/bin:$PATH
        jar() { java -jar "$COPY/app/lib/hanoi.jar" "$@"; }
        exec 3<&- 4<&-
        %s
        cd "$COPY"; cksum runtime/lib/modules runtime/bin/java app/lib/hanoi.jar | diff - sums
        """
            .formatted(copy, script));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "solve 3 -o /dev/fd/3",
        "solve 3 -o /dev/fd/4",
        "solve 3 -o /dev/./fd//3",
        "solve 3 -o /proc/thread-self/fd/4",
        "solve 3 -o /proc/self/exe",
        "solve 3 -o /dev/stdout >&-",
        "solve 3 -o /dev/fd/7 7<in",
        "checker testlib cses in in none /dev/stderr 2>&-"
      })
  void whatTheCallerDidNotOpenForWritingIsRefused(String command) throws Exception {
    assertThat(
            privately(
                "echo 0 >in; for run in hanoi jar; do { $run %s; } 2>/dev/null; echo $?; done; cat in"
                    .formatted(command)))
        .containsExactly("3", "3", "0");
  }

  @Test
  void closedStandardStreamsAreNeitherReadNorWritten() throws Exception {
    assertThat(
            privately(
                """
                for run in hanoi jar; do $run check 3 <&- | cut -d: -f1; done
                hanoi judge cses <&- 2>/dev/null; echo $?
                hanoi solve 3 <&- >&- 2>/dev/null; echo $?
                """))
        .containsExactly("unreadable", "unreadable", "2", "3");
  }

  @Test
  void aChartThatCannotBeDrawnIsRefusedBeforeTheRun() throws Exception {
    assertThat(privately("hanoi bench --chart c.png 2>&1 | cut -c1-20; ls -A"))
        .containsExactly("hanoi: a chart needs");
    assertThat(privately("hanoi --help | head -1")).singleElement().asString().startsWith("Solves");
  }

  @Test
  void anOpenDescriptorIsWrittenWhereTheCallerLeftOff() throws Exception {
    assertThat(
            privately(
                """
                one() { hanoi solve 1 --line move -o "$1"; }
                { echo top; one /dev/stdout; echo end; } >f; cat f
                { echo top >&7; one /dev/fd/7; echo end >&7; } 7>f; cat f
                one >(gzip >f); wait $!; zcat <f
                echo 0 >in; { echo top >&2; hanoi checker testlib cses in in none /dev/stderr; } 2>f; cat f
                """))
        .containsExactly(
            "top", "move", "end", "top", "move", "end", "move", "top", "optimal: 0 moves");
  }
}
