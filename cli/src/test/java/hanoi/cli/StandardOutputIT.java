package hanoi.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import hanoi.core.Solvers;
import java.io.BufferedInputStream;
import java.io.OutputStream;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.SystemUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class StandardOutputIT extends ShellScenario {
  /** What cksum says of the output of bench/races/printf.c for 23 disks. */
  private static final String CKSUM_23 = "859675942 268451807";

  /** Lines that never recur, and so are no blocks. */
  private static final String NUMBERED =
      "--line '{step} move disk {disk} from peg {from} to peg {to}'";

  private static final String WITHOUT_NUMBERS = " | cut -d' ' -f2-";

  static Stream<String> theBlockPathAndEachSolver() {
    return Stream.concat(
        Stream.of(""), Stream.of(Solvers.values()).map(solver -> "--solver " + solver));
  }

  @ParameterizedTest
  @MethodSource("theBlockPathAndEachSolver")
  void aGigabyteHasItsKnownChecksum(String solver) throws Exception {
    Process hanoi =
        new ProcessBuilder(
                "sh", "-c", "\"$0\" solve 25 " + solver, Shell.HOME.resolve("bin/hanoi").toString())
            .start();
    MessageDigest digest = MessageDigest.getInstance("SHA-256");
    long bytes =
        new BufferedInputStream(hanoi.getInputStream(), 1 << 18)
            .transferTo(new DigestOutputStream(OutputStream.nullOutputStream(), digest));

    assertThat(bytes).isEqualTo(1_073_807_327);
    assertThat(HexFormat.of().formatHex(digest.digest()))
        .isEqualTo("3d70364400119212c1173607a0b36b22ab4bb1dfabcc0c25a8acd7a2b40e620d");
    assertThat(hanoi.waitFor()).isZero();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        // A reader that stalls early, and again until the writer has exited.
        "hanoi solve 23 | { head -c 9000000; sleep 1; head -c 259000000; sleep 1; cat; }",
        // The same for numbered lines, whose pages are replaced again and again.
        "hanoi solve 23 " + NUMBERED + " | { head -c 150000000; sleep 1; cat; }" + WITHOUT_NUMBERS,
        // The same for a solver's blocks, and the lines between them.
        "hanoi solve 23 --solver gray | { head -c 150000000; sleep 1; head -c 118000000; sleep 1; cat; }",
        // One that takes seven bytes at a time.
        "hanoi solve 23 | { head -c 200000000; dd bs=7 count=200000 status=none; cat; }",
        // A non-blocking pipe.
        "perl -MFcntl -e 'fcntl(STDOUT, F_SETFL, O_NONBLOCK); exec @ARGV' hanoi solve 23 | { sleep 1; cat; }",
        // A socket.
        "perl -MSocket -e 'socketpair(R, W, AF_UNIX, SOCK_STREAM, 0); if (!fork) { open STDOUT, \">&W\"; exec @ARGV } close W; print $b while sysread R, $b, 65536' hanoi solve 23",
        // A file opened for append.
        "echo x >file; hanoi solve 23 >>file; tail -c +3 file",
        // JNA cannot load.
        "java -Djna.nounpack=true -Djna.nosys=true -jar \"$HANOI_HOME/lib/hanoi.jar\" solve 23 | cat"
      })
  void theBytesAreTheSameAndNothingIsSaid(String script) throws Exception {
    assertThat(lines("export JIT_LEVEL=4; { " + script + "; } | cksum")).containsExactly(CKSUM_23);
  }

  /** Short blocks and case lines are lent together. The sum is that of the judge's own program. */
  @ParameterizedTest
  @ValueSource(strings = {"0", "O_NONBLOCK"})
  void manySmallCasesKeepTheirOrderInAFullPipe(String mode) throws Exception {
    assertThat(
            lines(
                """
        seq 30000 | awk '{ print $1 %% 12 + 1, 2, 3, 1 }' >cases
        perl -MFcntl -e 'fcntl(STDOUT, F_SETFL, %s); exec @ARGV' hanoi judge plate cases |
          { head -c 400000000; dd bs=7 count=200000 status=none; cat; } | cksum
        """
                    .formatted(mode)))
        .containsExactly("3246500670 511561394");
  }

  /** These blocks fill several huge pages. Frame and Stewart's count is 29 * 2^20 + 1. */
  @Test
  void manyKindsOfBlockArriveWhole() throws Exception {
    assertThat(lines("hanoi solve 220 --pegs 4 | JIT_LEVEL=4 hanoi check 220 --pegs 4"))
        .containsExactly("optimal: 30408705 moves");
  }

  /** The reader splices the pages on into pipes of its own, and reads them when the run is over. */
  @Test
  void lentBytesNeverChange() throws Exception {
    assumeTrue(SystemUtils.OS_ARCH.equals("amd64"), "the script knows one number for splice");
    assertThat(
            lines(
                """
        hanoi solve 23 %s | perl -e '
          for (1..200) { read_exactly(1 << 20) }
          for (1..80) { pipe(my $r, my $w); syscall(275, 0, 0, fileno $w, 0, 60000, 0) > 0 or die; push @held, $r }
          { local $/; $rest = <STDIN> } print <$_> for @held; print $rest;
          sub read_exactly { for ($n = shift; $n; $n -= length $b) { sysread STDIN, $b, $n or die; print $b } }
        ' %s | cksum
        """
                    .formatted(NUMBERED, WITHOUT_NUMBERS)))
        .containsExactly(CKSUM_23);
  }

  @Test
  void anEndlessRunUsesTheNativePathAndLittleMemory() throws Exception {
    List<String> said =
        lines(
            """
        mkfifo pipe
        hanoi solve 64 >pipe &
        exec 3<pipe
        size() { perl -e 'print fcntl(STDIN, 1032, 0) + 0, "\\n"' <&3; }
        until [ $(size) = 1048576 ]; do sleep 0.1; done
        head -c 3000000000 <&3 >/dev/null
        size
        awk '/VmHWM/ { print $2 }' /proc/$!/status
        awk '/^wchar/ { print $2 }' /proc/$!/io
        exec 3<&-
        wait $!; echo $?
        """);
    assertThat(said).hasSize(4).startsWith("1048576").endsWith("141");
    assertThat(Integer.parseInt(said.get(1))).isLessThan(100_000_000 / 1024);
    // The kernel counts what was written, but not what was spliced.
    assertThat(Long.parseLong(said.get(2))).isLessThan(1_000_000_000);
  }

  /** The other writer adds a byte at a time throughout, through the same file offset. */
  @ParameterizedTest
  @ValueSource(strings = {"", "-o /dev/stdout"})
  void anotherWriterOfTheSameFileLosesNothing(String flags) throws Exception {
    assertThat(
            lines(
                """
                other() { perl -e '$n += syswrite STDOUT, "#" until -e "done"; print STDERR $n' 2>count; }
                { other & for run in 1 2 3; do hanoi solve 21 %s; done; touch done; wait; } >file
                echo $(( $(wc -c <file) - $(cat count) ))
                """
                    .formatted(flags)))
        .containsExactly("" + 3 * (32 * ((1 << 21) - 1) + (1 << 12) - 1));
  }

  /** A pipe may be open for appending, as under make, and Java then takes it to have a position. */
  @Test
  void everyKindOfClosedPipeIsSilent() throws Exception {
    assertThat(
            lines(
                """
                mkfifo fifo
                head -c1 fifo >/dev/null & hanoi solve 64 >>fifo; echo $?
                head -c1 fifo >/dev/null & hanoi solve 64 -o fifo; echo $?
                perl -MSocket -e 'socketpair(R, W, AF_UNIX, SOCK_STREAM, 0); close R; open STDOUT, ">&W"; exec @ARGV' hanoi solve 64; echo $?
                """))
        .containsExactly("141", "141", "141");
  }

  @Test
  void aClosedPipeIsSilentAndAFullDiskIsNot() throws Exception {
    assertThat(
            lines(
                """
        hanoi solve 64 | head -1; echo ${PIPESTATUS[0]}
        hanoi solve 3 >/dev/full; echo $?
        hanoi --help >/dev/full 2>/dev/null; echo $?
        """))
        .containsExactly(
            "move disk 1 from peg 1 to peg 2",
            "141",
            "hanoi: cannot write standard output: No space left on device",
            "3",
            "3");
  }

  @Test
  void aFinishedCaseArrivesWhileTheInputStaysOpen() throws Exception {
    assertThat(
            lines(
                """
        mkfifo in out
        hanoi judge cses <in >out &
        exec 3>in 4<out
        echo 1 >&3
        head -2 <&4
        exec 3>&-
        wait $!; echo $?
        """))
        .containsExactly("1", "1 3", "0");
  }

  @Test
  void aShortRunLoadsNoBenchmarkChartOrProgressClass() throws Exception {
    assertThat(
            lines(
                """
        for command in 'solve 1' 'judge peg'; do
          echo 1 1 | java -verbose:class -jar "$HANOI_HOME/lib/hanoi.jar" $command
        done | grep -oE 'jmh|xchart|tongfei|jline|^move disk'
        """))
        .containsExactly("move disk", "move disk");
  }

  @Test
  void limitsHoldUnderASmallHeap() throws Exception {
    assertThat(
            lines(
                """
        small() { java -Xmx64m -jar "$HANOI_HOME/lib/hanoi.jar" "$@" 2>&1 | cut -c1-17; }
        tr '\\0' 7 </dev/zero 2>/dev/null | small judge peg
        tr '\\0' '[' </dev/zero 2>/dev/null | small check 3 --format json
        yes 1 2>/dev/null | small count 100000 --start @/dev/stdin
        yes 1 2>/dev/null | head -1000000 | small judge cses | wc -l
        small state 100000 0 --pegs 16 --draw | wc -l
        """))
        .containsExactly(
            "hanoi: line 1: '7", "malformed: line 1", "hanoi: --start: d", "2000000", "100003");
  }

  /** The texts that are slowest to read come at an eighth of the size, in an eighth of the heap. */
  @Test
  void hostileAnswersAndRowsGetAVerdictUnderTheLaunchersHeap() throws Exception {
    assertThat(
            lines(
                """
        exec 2>/dev/null; export JIT_LEVEL=4
        guess() { yes "$1" | tr -d '\\n' | head -c $2 | hanoi check 3 --guess | cut -d: -f1; }
        guess '1 ' 60000000
        for text in '[' '[[1,1,3]]' '`'; do
          JAVA_TOOL_OPTIONS='-Xmx32m -XX:+UseSerialGC' guess "$text" 7500000
        done
        { echo -n '{"answer": "'; head -c 60000000 /dev/zero | tr '\\0' a; echo '", "disks": 3}'; } |
          hanoi grade --json | cut -d, -f2
        """))
        .containsExactly(
            "malformed", "malformed", "malformed", "malformed", "\"verdict\":\"unreadable\"");
  }

  /** The rows stand for ones of 10 MB: both they and the heap are shrunk to a quarter. */
  @Test
  void longLinesAndLargeRowsStayWithinTheLaunchersHeap() throws Exception {
    assertThat(
            lines(
                """
        export JIT_LEVEL=4
        part() { hanoi solve 12; for i in $(seq 8); do perl -e 'print "1 x 2 ", "7 " x 16000, "\\n"'; done; }
        { part; echo '```'; part; echo '```'; } | hanoi check 12 --guess | cut -d: -f1
        row() { echo -n '{"disks": 1, "answer": "'; head -c 2125000 /dev/urandom | base64 -w 999 | tr -d 'A-CX-Z0-9\\n'; echo '"}'; }
        { row; row; echo '{"disks": 1, "answer": "A-C"}'; } |
          JAVA_TOOL_OPTIONS='-Xmx64m -XX:+UseSerialGC' hanoi grade --json 2>err | cut -d, -f1
        """))
        .containsExactly("optimal", "{\"row\":1", "{\"row\":2", "{\"row\":3");
  }

  @Test
  void theProgressBarShowsAtATerminalOrOnRequest() throws Exception {
    assertThat(
            lines(
                """
        # Each run goes on until a bar has shown, and those that should show none start first.
        echo 'until grep -qs M/s $1; do head -c 99999 >/dev/null; touch $2; sleep 0.05; done' >read
        hanoi solve 64 2>piped | sh read asked 1 &
        script -qec 'hanoi solve 64 --no-progress | sh read asked 2' refused >/dev/null &
        until [ -e 1 ] && [ -e 2 ]; do sleep 0.1; done
        hanoi solve 64 --progress 2>asked | sh read asked 3 &
        script -fqec 'hanoi solve 64 | sh read terminal 4' terminal >/dev/null; wait
        grep -l M/s piped refused asked terminal
        """))
        .containsExactly("asked", "terminal");
  }
}
