package hanoi.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import hanoi.core.Solvers;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PackageIT extends ShellScenario {

  @Test
  void theLauncherWorksThroughALinkAndKeepsTextInTheCLocale() throws Exception {
    assertThat(
            lines(
                """
        ln -s "$HANOI_HOME/bin/hanoi" link
        LC_ALL=C ./link solve 1 --peg-names 甲,乙,丙 --line '{from}→{to}' -o ü.txt; cat ü.txt
        JAVA_HOME=/nowhere ./link solve 1; echo $?
        """))
        .containsExactly("甲→丙", "hanoi: Java 17 or later is needed, on PATH or in JAVA_HOME", "3");
  }

  @Test
  void theLauncherRunsInAJudgesAddressSpaceAndYieldsToTheUsersChoices() throws Exception {
    assertThat(
            lines(
                """
        (ulimit -v 1000000; hanoi solve 21 | hanoi check 21)
        (ulimit -v 1000000; hanoi solve 21 | JAVA_TOOL_OPTIONS=-Dany hanoi check 21 2>/dev/null)
        flags() { JDK_JAVA_OPTIONS="-XX:+PrintCommandLineFlags $1" hanoi count 1 2>&1 | grep -v Picked | grep -oE "$2"; }
        flags -Xmx8m 'MaxHeapSize=[0-9]+'
        flags -XX:MaxHeapSize=1g 'MaxHeapSize=[0-9]+'
        echo -XX:+UseParallelGC >options; flags @options 'Use[A-Za-z0-9]+GC'
        flags -XX:+UseNoGC 'Unrecognized.*'
        """))
        .containsExactly(
            "optimal: 2097151 moves",
            "optimal: 2097151 moves",
            "MaxHeapSize=8388608",
            "MaxHeapSize=1073741824",
            "UseParallelGC",
            "Unrecognized VM option 'UseNoGC'");
  }

  @Test
  void theJvmsSettingsIgnoreTheOrderOfTheArgumentsAndKeepTheVerifier() throws Exception {
    List<String> settings =
        lines(
            JAVA_WITH
                + """
                java_with -XX:+PrintCommandLineFlags; export HANOI_NO_ARCHIVE=1
                { hanoi solve 1 --format board; hanoi solve --format board 1; } 2>&1 | grep UseSerialGC
                """);
    assertThat(settings)
        .hasSize(2)
        .containsOnly(settings.get(0))
        .allMatch(line -> line.contains("MaxHeapSize=268435456"))
        .noneMatch(line -> line.contains("Verif"));
  }

  /**
   * With -Xshare:on, a JVM refuses to start on an archive that does not fit. JDK 17 archives no
   * classes from a path with a space, as the tests' own folder has, so this one works in /tmp.
   */
  @Test
  void aFlatFolderKeepsOneClassArchiveForANewJarAndACopyOfTheJdk() throws Exception {
    assertThat(
            lines(
                JAVA_WITH
                    + """
                    plain=$(mktemp -d -p /tmp); trap 'rm -r "$plain"' EXIT; cd "$plain" || exit
                    java_with -Xshare:on "-Xlog:class+load:$PWD/loaded"
                    mkdir flat; cp "$HANOI_HOME"/{bin/hanoi,lib/hanoi.jar} flat
                    flat/hanoi count 1
                    touch -d yesterday flat/hanoi.jar; (cd flat; sh hanoi count 2)
                    cp -r jdk copy; JAVA_HOME=$PWD/copy flat/hanoi count 3
                    find flat -name '*.jsa' -size +1k | wc -l; ls flat | grep -v jsa$
                    sources() { echo 1 1 | flat/hanoi "$@" >out; grep -Eo ' (hanoi|org.apache)[.A-Za-z]* source: [a-z]*' loaded | cut -d' ' -f4; }
                    { sources solve 1; sources solve 3 --solver gray; sources judge peg; } | sort -u
                    """))
        .containsExactly("1", "3", "7", "1", "hanoi", "hanoi.jar", "libjnidispatch.so", "shared");
  }

  /** The shim stays as it is, while the JDK behind it reports another version. */
  @Test
  void aChangeOfJdkBehindAShimGetsAnArchiveOfItsOwn() throws Exception {
    assertThat(
            lines(
                """
                mkdir -p flat shim/bin; cp "$HANOI_HOME"/{bin/hanoi,lib/hanoi.jar} flat
                printf '#!/bin/sh\\nexec "$CHOSEN" "$@"' >shim/bin/java
                printf '#!/bin/sh\\n[ "$1" != -Xinternalversion ] || echo newer\\nexec "%s" "$@"' "$JAVA_HOME/bin/java" >newer
                chmod +x shim/bin/java newer
                for chosen in "$JAVA_HOME/bin/java" "$PWD/newer" "$JAVA_HOME/bin/java"; do
                  CHOSEN=$chosen JAVA_HOME=$PWD/shim flat/hanoi count 2; find flat -name '*.jsa' -size +1k | wc -l
                done
                """))
        .containsExactly("3", "1", "3", "2", "3", "2");
  }

  /**
   * The second JDK stands for any later first run. 40 kB cut both files off, and 400 the archive.
   */
  @ParameterizedTest
  @ValueSource(ints = {40, 400})
  void aFirstRunWithoutRoomChangesNothingAndALaterOneCatchesUp(int kilobytes) throws Exception {
    assertThat(
            lines(
                JAVA_WITH
                    + """
                    mkdir flat; cp "$HANOI_HOME"/{bin/hanoi,lib/hanoi.jar} flat
                    flat/hanoi count 1; cksum flat/* >before
                    java_with -Dsecond
                    (ulimit -f %s; flat/hanoi count 2); cksum flat/* | diff before -
                    flat/hanoi solve 23 | cksum; find flat -name '*.jsa' -size +1k | wc -l
                    """
                        .formatted(kilobytes)))
        .containsExactly("1", "3", "859675942 268451807", "2");
  }

  /** Only this JVM is short of room, as if the disk filled up just as it started. */
  @Test
  void filesThatAreCutOffNeverTakeTheirPlace() throws Exception {
    assertThat(
            lines(
                """
                mkdir -p flat jdk/bin; cp "$HANOI_HOME"/{bin/hanoi,lib/hanoi.jar} flat
                flat/hanoi count 1; cp flat/libjnidispatch.so good
                printf '#!/bin/sh\\nulimit -f 40; exec "%s" "$@"' "$JAVA_HOME/bin/java" >jdk/bin/java
                chmod +x jdk/bin/java; JAVA_HOME=$PWD/jdk flat/hanoi count 2
                cmp good flat/libjnidispatch.so; find flat -name '*.jsa' -size +0 | wc -l
                flat/hanoi solve 23 | cksum; ls flat | grep -v jsa$
                """))
        .containsExactly(
            "1", "3", "1", "859675942 268451807", "hanoi", "hanoi.jar", "libjnidispatch.so");
  }

  /** A method that is archived while it waits for the compiler would stay interpreted for good. */
  @Test
  void nothingIsCompiledWhileTheArchiveIsMade() throws Exception {
    assertThat(
            lines(
                JAVA_WITH
                    + """
                    java_with "-Xlog:class+load,jit+compilation=debug:$PWD/log-%p"
                    mkdir flat; cp "$HANOI_HOME"/{bin/hanoi,lib/hanoi.jar} flat
                    flat/hanoi count 1
                    grep -c 'compilation.* hanoi\\.' "$(grep -l ArchiveRun log-*)"
                    """))
        .containsExactly("1", "0");
  }

  /** A flag that this JVM lacks stands for one of ours that another JVM lacks. */
  @Test
  void aFlagThatOnlyTunesNeverStopsARun() throws Exception {
    assertThat(
            lines(
                """
        mkdir lib bin; cp "$HANOI_HOME/lib/hanoi.jar" lib
        sed s/MaxNodeLimit/NoSuchLimit/ "$HANOI_HOME/bin/hanoi" >bin/hanoi
        HANOI_NO_ARCHIVE=1 sh bin/hanoi count 2; ls lib
        """))
        .containsExactly("3", "hanoi.jar");
  }

  @Test
  void bashCompletesFlagsAndTheirValues() throws Exception {
    assertThat(
            lines(
                """
        source "$HANOI_HOME/completion/hanoi.bash"
        tab() { COMP_WORDS=(hanoi "$@") COMP_CWORD=$#; _complete_hanoi; echo "${COMPREPLY[@]}"; }
        tab solve --solver ''; tab co; tab checker k; tab judge pl; tab checker kattis c
        tab solve 3 --s; tab bench --quick --format n; tab check 3 ans
        """))
        .containsExactly(
            Stream.of(Solvers.values()).map(Solvers::toString).collect(joining(" ")),
            "compare count",
            "kattis",
            "plate plate-sample",
            "cses csv",
            "--start --shard --solver",
            "none",
            "");
  }

  @Test
  void theLibrariesRunOnTheModulePath() throws Exception {
    String libraries =
        Stream.of(System.getProperty("java.class.path").split(":"))
            .filter(
                jar ->
                    jar.matches(
                        ".*/(hanoi-core|hanoi-formats|commons-lang3|jackson-[a-z]+|jspecify)-[^/]*jar"))
            .collect(joining(":"));
    Files.writeString(
        folder.resolve("App.java"),
        """
      class App {
        public static void main(String[] args) throws Exception {
          var checker = hanoi.formats.Format.JSON.layout().checker();
          System.out.println(checker.check(hanoi.core.Puzzle.tower(1), System.in).kind());
        }
      }
      """);
    assertThat(
            lines(
                "echo '[[1,1,3]]' | java -p '"
                    + libraries
                    + "' --add-modules hanoi.formats App.java"))
        .containsExactly("optimal");
  }

  /** A stand-in for Maven hands over the jar that this build has made, and counts its calls. */
  @Test
  void theCheckoutLauncherBuildsOnceForAllAndAgainAfterAnEdit() throws Exception {
    assertThat(
            lines(
                """
        mkdir -p 'my copy/'{.mvn,cli/src/main} tools
        cp "$CHECKOUT/hanoi" 'my copy'; cp -r "$CHECKOUT/cli/src/dist" 'my copy/cli/src'
        touch 'my copy/'{pom.xml,cli/pom.xml}
        printf '%s\\n' '#!/bin/sh' 'cat; echo built | tee -a "$BUILDS"; [ ! -e "$FAIL" ] || exit 1' \\
          'mkdir cli/target; cp "$HANOI_HOME/lib/hanoi.jar" cli/target' >tools/mvn
        printf '#!/bin/sh\\nexit 1' >tools/ln; ln -s 'my copy/hanoi' link
        chmod +x tools/*; PATH=$PWD/tools:$PATH; export FAIL=$PWD/fail BUILDS=$PWD/builds

        for i in 1 2 3; do echo $i | ./link judge cses >out$i 2>>log & done; wait
        head -qn1 out?; wc -l <builds; grep -v 'waiting for\\|still building' log | cut -d';' -f1

        touch 'my copy/cli/src/main/New.java' fail
        ./link count 4 2>log; echo exit $?; grep ^built log
        rm fail; echo 99999999 >'my copy/target/launcher/lock'
        ./link count 4 2>>log; ./link count 5; wc -l <builds
        """))
        .containsExactly(
            "1", "3", "7", "1", "hanoi: building with Maven", "exit 3", "built", "15", "31", "3");
  }

  @Test
  void underTestlibAJvmThatCannotStartIsTheJurysFault() throws Exception {
    assertThat(
            lines(
                JAVA_WITH
                    + """
                    echo 1 >input; printf '1\\n1 2\\n' >wrong; printf '1\\n1 3\\n' >right
                    judge() { HANOI_NO_ARCHIVE=1 hanoi checker testlib cses input $1 2>/dev/null; echo $?; }
                    judge right; judge wrong
                    JAVA_TOOL_OPTIONS=-Xmx1k judge right
                    java_with -Xss1k; judge right | tail -1
                    """))
        .containsExactly("0", "1", "3", "3");
  }
}
