package hanoi.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OutputFileIT extends ShellScenario {
  @ParameterizedTest
  @CsvSource(
      delimiter = '^',
      quoteCharacter = '`',
      textBlock =
          """
      echo 1 x | hanoi judge cses -o out        ^ 2 ^ found 'x'
      true | hanoi judge plate -o out           ^ 2 ^ the input has none
      hanoi judge cses out -o ./out             ^ 2 ^ is also the input
      hanoi judge cses -o out <out              ^ 2 ^ is also the input
      hanoi judge cses out >>out                ^ 2 ^ is also the input
      hanoi checker testlib cses out - a out    ^ 3 ^ is also the input
      hanoi checker testlib cses - out a ./out  ^ 3 ^ is also the input
      hanoi checker testlib cses - a out out    ^ 3 ^ is also the input
      hanoi solve 3 -o out/                     ^ 3 ^ is a folder
      hanoi solve 3 -o new/                     ^ 3 ^ is a folder
      hanoi bench --json out --chart ./out      ^ 2 ^ the same file
      hanoi solve 50 -o out                     ^ 3 ^ needs at least 36.0 PB
      hanoi solve 50 -o out                     ^ 3 ^ skips this check
      (ulimit -f 99; hanoi solve 20 -o out)     ^ 3 ^ cannot write out: File too large
      (ulimit -f 99; hanoi solve 12 -o out)     ^ 3 ^ cannot write out: File too large
      hanoi solve 3 -o nowhere/out              ^ 3 ^ cannot write nowhere/out: No such file
      hanoi solve 3 -o .                        ^ 3 ^ Is a directory
      """)
  void aFaultLeavesTheOldFileAndNothingElse(String command, String exitCode, String message)
      throws Exception {
    List<String> said =
        lines(
            "hanoi --version >/dev/null; echo old >out; " + command + "; echo $?; cat out; ls -A");
    assertThat(said).hasSize(4).endsWith(exitCode, "old", "out");
    assertThat(said.get(0)).contains(message);
  }

  @ParameterizedTest
  @ValueSource(strings = {"INT", "TERM"})
  void soDoesASignalThatAlsoEndsTheInput(String signal) throws Exception {
    assertThat(
            lines(
                """
        echo old >out
        perl -e 'setpgrp; $SIG{INT} = "DEFAULT"; exec @ARGV' bash -c '{ echo 10; exec sleep infinity; } | hanoi judge cses -o out' &
        until [ -n "$(find . -name '.hanoi*' -size +0)" ]; do sleep 0.1; done
        { kill -%s -- -$!; wait; } 2>/dev/null
        until [ -z "$(find . -name '.hanoi*')" ]; do sleep 0.1; done
        head -1 out; ls -A
        """
                    .formatted(signal)))
        .containsExactly("old", "out");
  }

  /** The JVM's flight recorder notes every sync. */
  @Test
  void aFileIsSyncedOnlyIfItReplacesAnother() throws Exception {
    assertThat(
            lines(
                """
        for time in first second; do
          java -XX:StartFlightRecording:filename=events.jfr,settings=none,+jdk.FileForce#enabled=true,+jdk.FileForce#threshold=0ms \\
            -jar "$HANOI_HOME/lib/hanoi.jar" solve 3 -o out >/dev/null
          jfr print events.jfr | grep -c '^jdk.FileForce'
        done
        """))
        .containsExactly("0", "1");
  }

  @Test
  void aPositionIsNotOverwritten() throws Exception {
    assertThat(
            lines(
                "echo 3//2,1 >p; ln p q; hanoi solve 3 --goal @q -o p 2>/dev/null; echo $?; cat p"))
        .containsExactly("2", "3//2,1");
  }

  @Test
  void aUserWithoutAHomeIsLeftNoFolder() throws Exception {
    assertThat(
            lines(
                "java '-Duser.home=?' -jar \"$HANOI_HOME/lib/hanoi.jar\" solve 21 | wc -l; ls -A"))
        .containsExactly("2097151");
  }

  /** The checksum is that of bench/races/printf.c. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "hanoi solve 23",
        "echo old >out; hanoi solve 23 --solver gray",
        // JNA cannot load.
        "java -Djna.nounpack=true -Djna.nosys=true -jar \"$HANOI_HOME/lib/hanoi.jar\" solve 23"
      })
  void aLargeFileIsWholeAndHoldsNoSpareSpace(String command) throws Exception {
    assertThat(
            lines(
                command
                    + " -o out; cksum <out; echo $(( $(stat -c '%b * %B - %s' out) < 1000000 ))"))
        .containsExactly("859675942 268451807", "1");
  }

  /** The solver never moves, so only a reservation can give the file 200 MB of blocks. */
  @Test
  void onExt4ALargeListingReservesItsSpaceUntilItIsStopped() throws Exception {
    assumeTrue(Files.getFileStore(folder).type().equals("ext4"));
    assertThat(
            lines(
                SolverSources.BUILD
                    + """
        build classes Asleep 'while (true) java.util.concurrent.locks.LockSupport.park();'
        mkdir results
        hanoi solve 23 --solver Asleep@classes -o results/out &
        reserved() { find results -type f -printf '%k %s\\n' | awk '$1 > 200000 { print $2 " bytes" }'; }
        until [ -n "$(reserved)" ]; do sleep 0.1; done
        reserved; kill $!; wait; ls -A results
        """))
        .containsExactly("0 bytes");
  }

  @Test
  void permissionsAreTheOldFilesOrTheUsualOnes() throws Exception {
    assertThat(
            lines(
                """
        umask 027; touch old; chmod 604 old
        hanoi solve 1 -o old; hanoi solve 2 -o new
        stat -c '%a %s' old new
        """))
        .containsExactly("604 32", "640 96");
  }

  @Test
  void linksStayLinksAndSpecialFilesAreWrittenInPlace() throws Exception {
    assertThat(
            lines(
                """
        one() { hanoi solve 1 --line "$1" -o "$1"; }
        mkdir sub; touch real; ln -s ../real sub/link; ln -s made dangling; mkfifo fifo
        one sub/link; one dangling; cat real made
        one fifo & cat fifo; wait
        one /dev/null
        echo first >log; one /dev/stdout >>log; cat log
        stat -c %F sub/link dangling fifo /dev/null
        """))
        .containsExactly(
            "sub/link",
            "dangling",
            "fifo",
            "first",
            "/dev/stdout",
            "symbolic link",
            "symbolic link",
            "fifo",
            "character special file");
  }
}
