package hanoi.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MemoryIT extends ShellScenario {

  /** These puzzles have far more different lines than any cache holds. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "solve 100000 --pegs 16 >pipe & exec 3<pipe; head -c 300M <&3",
        "solve 100000 --pegs 16 --solver gray >pipe & exec 3<pipe; head -c 300M <&3",
        "check 100000 --pegs 16 --format csv pipe & exec 3>pipe;"
            + " hanoi solve 100000 --pegs 16 --format csv --moves 1..3000000 >&3"
      })
  void theBuiltInFormatsStayUnder100Megabytes(String run) throws Exception {
    List<String> peak =
        lines(
            JAVA_WITH
                + """
            # With these, any JDK's collector fills the heap before it looks at old objects, as 25's does.
            java_with -XX:MinHeapDeltaBytes=200m -XX:MaxHeapFreeRatio=100 -XX:MarkSweepDeadRatio=0
            export JIT_LEVEL=4 HANOI_NO_ARCHIVE=1
            mkfifo pipe
            { hanoi %s; } >/dev/null
            awk '/VmHWM/ { print $2 }' /proc/$!/status
            exec 3>&-; wait
            """
                    .formatted(run));
    assertThat(peak).hasSize(1);
    assertThat(Integer.parseInt(peak.get(0))).isLessThan(100_000_000 / 1024);
  }

  @Test
  void longLinesOfManyDisksFitASmallHeap() throws Exception {
    assertThat(
            lines(
                """
                line=$(perl -e "print 'x' x 980, ' {disk} {from} {to}'")
                export JAVA_TOOL_OPTIONS='-Xmx48m -XX:+UseSerialGC'
                { hanoi solve 100000 --pegs 12 --line "$line" --moves 1..200000 |
                  hanoi check 100000 --pegs 12 --line "$line"; } 2>&1 | grep -v Picked
                """))
        .containsExactly("unfinished: the answer stops before the goal; 200000 moves made");
  }

  /** The sizes run out of memory at different steps, from the parser to the printing of an id. */
  @ParameterizedTest
  @ValueSource(strings = {"cat", "sed -e '1s/^/[/' -e '$!s/$/,/' -e '$s/$/]/'"})
  void aRowThatDoesNotFitTheHeapCostsOnlyItself(String form) throws Exception {
    List<String> verdicts =
        lines(
            """
            row() { perl -e 'print q({"disks": 1, "answer": "), "é}" x shift, q(\\nA -> C"}), "\\n"' $1; }
            id() { perl -e 'print q({"disks": 1, "answer": "", "id": "), "x" x 3500000, q("}), "\\n"'; }
            { for size in 0 9000000 0 3000000 0 2000000 0; do row $size; done; id; row 0; } | %s >rows
            JAVA_TOOL_OPTIONS='-Xmx24m -XX:+UseSerialGC' hanoi grade --json rows 2>err >out; code=$?
            cut -c1-200 out; echo $code
            """
                .formatted(form));
    assertThat(verdicts).hasSize(10).endsWith("2");
    assertThat(verdicts.get(1)).contains("unreadable", "does not fit in memory", "-Xmx");
    for (int row : List.of(1, 3, 5, 7, 9)) {
      assertThat(verdicts.get(row - 1)).startsWith("{\"row\":" + row + ",\"verdict\":\"optimal\"");
    }
  }

  @Test
  void soDoesAGuessedAnswerAndAnyOtherRunNamesTheHeap() throws Exception {
    assertThat(
            lines(
                """
                yes A-C | head -c 30000000 >large; echo A-C >small
                export JAVA_TOOL_OPTIONS='-Xmx10m -XX:+UseSerialGC'
                { hanoi check 1 --guess large small; echo $?
                  hanoi count 12 --pegs 4 --start 12,11,10,9,8,7,6,5,4,3,2,1///; echo $?
                } 2>&1 | grep -v Picked | sed 's/ (.*)//'
                """))
        .containsExactly(
            "unreadable: large: out of memory; allow a larger heap with -Xmx in JAVA_TOOL_OPTIONS",
            "optimal: small: 1 move",
            "2",
            "hanoi: out of memory; allow a larger heap with -Xmx in JAVA_TOOL_OPTIONS",
            "3");
  }
}
