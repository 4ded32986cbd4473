package hanoi.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** {@code show} at a terminal, which script(1) provides. */
class ScreenIT extends ShellScenario {
  private static final String ENTER = "\u001b[?1049h";
  private static final String LEAVE = "\u001b[?25h\u001b[?1049l";
  private static final String COLOUR = "48;5;";

  private String atTerminal(String keys, String command) throws Exception {
    return Shell.run(
        folder,
        "unset NO_COLOR; "
            + keys
            + " | TERM=xterm script -fqec 'stty rows 24 cols 80; "
            + command
            + "' log");
  }

  @Test
  void playsInPlaceAndLeavesTheLastPosition() throws Exception {
    assertThat(atTerminal("true", "hanoi show 2 --speed 1000"))
        .containsSubsequence(ENTER, COLOUR, "0/3", "2/3", LEAVE, "3/3: move disk 1");
    assertThat(atTerminal("true", "NO_COLOR=1 hanoi show 1 --speed 1000"))
        .contains("1/1")
        .doesNotContain(COLOUR);
  }

  @Test
  void stepsOnEnterAndRestoresTheTerminalOnCtrlC() throws Exception {
    String keys =
        "{ seen() { until grep -qs $1 log; do sleep 0.1; done; }; seen 0/7; echo; seen 1/7; printf '\\3'; seen 1049l; }";
    assertThat(
            atTerminal(
                keys, "exec perl -e \"\\$SIG{INT} = q(DEFAULT); exec @ARGV\" hanoi show 3 --step"))
        .containsSubsequence(ENTER, "1/7", LEAVE)
        .doesNotContain("2/7");
  }

  @Test
  void ctrlZHandsTheTerminalBackAndFgTakesItAgain() throws Exception {
    String keys =
        """
        { seen() { until [ "$(grep -aso $1 log | wc -l)" -ge $2 ]; do sleep 0.1; done; }
          echo 'hanoi show 1 --step'; seen 0/1 1; printf '\\32'; seen Stopped 1
          echo fg; seen 0/1 2; echo; seen 1/1 1; echo exit; }""";
    assertThat(atTerminal(keys, "exec bash --norc -i"))
        .containsSubsequence(ENTER, "0/1", LEAVE, "Stopped", ENTER, "0/1", LEAVE, "1/1");
  }

  @Test
  void withoutAShellToContinueItCtrlZStopsNothing() throws Exception {
    String keys =
        """
        { seen() { until [ "$(grep -aso $1 log | wc -l)" -ge $2 ]; do sleep 0.1; done; }
          seen 0/1 1; printf '\\32'; seen 0/1 2; echo; seen 1/1 1; }""";
    assertThat(atTerminal(keys, "exec hanoi show 1 --step"))
        .containsSubsequence(ENTER, "0/1", LEAVE, ENTER, "0/1", LEAVE, "1/1");
  }

  @Test
  void aPictureThatIsTooLargeIsRefused() throws Exception {
    assertThat(atTerminal("true", "hanoi show 10 --pegs 4"))
        .contains("needs 90 columns and 16 rows, but the terminal has 80 and 24")
        .doesNotContain(ENTER);
  }
}
