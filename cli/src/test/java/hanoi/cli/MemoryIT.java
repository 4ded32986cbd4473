package hanoi.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MemoryIT extends ShellScenario {

  /** So few of these lines recur that every cache keeps dropping them. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "solve 100000 --pegs 16 --line \"$(line 980)\" >pipe & exec 3<pipe; head -c 1000M <&3",
        "check 100000 --pegs 12 --line \"$(line 200)\" pipe & exec 3>pipe;"
            + " hanoi solve 100000 --pegs 12 --line \"$(line 200)\" --moves 1..400000 >&3"
      })
  void longLinesOfManyDisksStayUnder100Megabytes(String run) throws Exception {
    List<String> peak =
        lines(
            JAVA_WITH
                + """
                # With these, any JDK's collector fills the heap before it looks at old objects, as 25's does.
                java_with '-XX:MinHeapDeltaBytes=200m -XX:MaxHeapFreeRatio=100 -XX:MarkSweepDeadRatio=0'
                export JIT_LEVEL=4 HANOI_NO_ARCHIVE=1
                line() { perl -e "print 'x' x $1, ' {disk} {from} {to}'"; }
                mkfifo pipe
                { hanoi %s; } >/dev/null
                awk '/VmHWM/ { print $2 }' /proc/$!/status
                exec 3>&-; wait
                """
                    .formatted(run));
    assertThat(peak).hasSize(1);
    assertThat(Integer.parseInt(peak.get(0))).isLessThan(100_000_000 / 1024);
  }
}
