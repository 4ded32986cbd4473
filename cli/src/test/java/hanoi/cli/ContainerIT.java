package hanoi.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import org.junit.jupiter.api.Test;

/** Runs as the first process of a container, which has no parent. */
class ContainerIT extends ShellScenario {
  private static final String AS_FIRST_PROCESS = "unshare -rpf --mount-proc ";

  @Test
  void aRaceRunsToItsEnd() throws Exception {
    assumeTrue(lines(AS_FIRST_PROCESS + "true").isEmpty(), "this system allows no such container");
    String race = "hanoi bench --quick --disks 4 --format none --solver gray; echo exit $?";
    assertThat(Shell.run(folder, AS_FIRST_PROCESS + race))
        .containsPattern("\n. `gray` +. +\\d")
        .endsWith("exit 0\n");
  }
}
