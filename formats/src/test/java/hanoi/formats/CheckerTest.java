package hanoi.formats;

import static hanoi.formats.Texts.SEVEN_MOVES;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import hanoi.core.Puzzle;
import hanoi.core.Verdict;
import hanoi.formats.text.Hint;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class CheckerTest {
  private static final Layout PEG = Format.PEG.layout();

  private static String check(Layout layout, int disks, InputStream answer) throws IOException {
    return Summary.of(layout.checker().check(Puzzle.tower(disks), answer));
  }

  private static String check(String answer) throws IOException {
    return check(PEG, 3, Texts.stream(answer));
  }

  @Test
  void theLastTwoPegsSwapped() throws IOException {
    assertThat(
            check(
                SEVEN_MOVES
                    .replace("peg 2", "peg x")
                    .replace("peg 3", "peg 2")
                    .replace("peg x", "peg 3")))
        .isEqualTo(
            "unfinished: the tower ends on peg 2, not on peg 3; 7 moves made, 7 more needed");
  }

  @Test
  void aMoveFromAnEmptyPeg() throws IOException {
    assertThat(check("\nmove disk 1 from peg 2 to peg 3"))
        .isEqualTo("illegal: line 2: move 1 takes a disk from peg 2, which is empty");
  }

  @Test
  void aLargerDiskOnASmaller() throws IOException {
    assertThat(check(SEVEN_MOVES.replace("2 from peg 1 to peg 2", "2 from peg 1 to peg 3")))
        .isEqualTo(
            "illegal: line 2: move 2 puts the larger disk 2 on the smaller disk 1, on peg 3");
  }

  @Test
  void aDiskThatIsNotOnTop() throws IOException {
    assertThat(check("move disk 3 from peg 1 to peg 3"))
        .isEqualTo(
            "illegal: line 1: move 1 takes disk 3 from peg 1, but it is not on top there: disk 1 is");
  }

  @Test
  void aLegalButLongerSolution() throws IOException {
    assertThat(
            check(SEVEN_MOVES + "move disk 1 from peg 3 to peg 1\nmove disk 1 from peg 1 to peg 3"))
        .isEqualTo("longer: the goal can be reached in fewer moves: 7, not 9");
  }

  @Test
  void fullStopsCaseAndSpacingDoNotMatter() throws IOException {
    assertThat(check(SEVEN_MOVES.replace("\n", ".\n"))).isEqualTo("optimal: 7 moves");
    assertThat(check(SEVEN_MOVES.replace("move disk ", "  Move   DISK")))
        .isEqualTo("optimal: 7 moves");
  }

  @Test
  void pegsCountedFromZero() throws IOException {
    String answer =
        SEVEN_MOVES.replace("peg 1", "peg 0").replace("peg 2", "peg 1").replace("peg 3", "peg 2");
    assertThat(check(answer)).startsWith("illegal: line 1: move 1 names peg '0'");
    assertThat(PEG.checker().examine(Puzzle.tower(3), Texts.stream(answer)).hint())
        .isEqualTo(new Hint.NamePegs("0,1,2"));
    assertThat(check(PEG.withPegNames(PegNames.of("0", "1", "2")), 3, Texts.stream(answer)))
        .isEqualTo("optimal: 7 moves");
  }

  @Test
  void stepNumbersMustBeRight() throws IOException {
    Layout layout = PEG.withLine("{step}. {from} {to}");
    assertThat(check(layout, 2, Texts.stream("1. 1 2\n02. 1 3\n3. 2 3")))
        .isEqualTo("optimal: 3 moves");
    assertThat(check(layout, 2, Texts.stream("1. 1 2\n3. 1 3\n3. 2 3")))
        .isEqualTo("malformed: line 2: the step number '3' is wrong: this is move 2");
  }

  @Test
  void lineEndsMayBeMixed() throws IOException {
    assertThat(check(Format.CSES.layout(), 2, Texts.stream("3\r1 2\n1 3\r\n\n1 3\n")))
        .startsWith("illegal: line 5: move 3");
  }

  @Test
  void aListCutOffHalfway() throws IOException {
    assertThat(check(SEVEN_MOVES.substring(0, 3 * 32)))
        .isEqualTo("unfinished: the answer stops before the goal; 3 moves made, 4 more needed");
  }

  @ParameterizedTest
  @ValueSource(strings = {"1,3,2\n2,1,3\n1,2,1", "2,1,2\n1,3,1\n2,2,3"})
  void bothShortestPathsAreAccepted(String moves) throws IOException {
    Puzzle swap = Puzzle.between(Positions.parse("2//1", 2), Positions.parse("1//2", 2));
    assertThat(
            Format.CSV
                .layout()
                .checker()
                .check(swap, Texts.stream("disk,from,to\n" + moves))
                .kind())
        .isEqualTo(Verdict.Kind.OPTIMAL);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '^',
      textBlock =
          """
      CSES  | 1 3                              | malformed: line 1: expected a line such as '1', found '1 3'
      CSES  | 2~1 3                            | malformed: line 1: the answer announces 2 moves and lists 1
      CSES  | 2~1 2~2 3                        | longer
      CSES  | 1~13                             | malformed: line 2: expected a move such as '1 3', found '13'
      CSES  | 5~2 3                            | illegal: line 2: move 1
      CSES  | 1~a c                            | illegal: line 2: move 1 names peg 'a'
      PLATE | ^^                               | malformed: line 1: expected a line such as 'case 1 :', but the answer ends
      PLATE | case 2 :~plate 1 : from 1 to 3   | malformed: line 1: '2' is a wrong case number
      PEG   | case 1 :                         | it looks like the plate format
      PEG   | 1~1 3                            | it looks like the cses format
      PEG   | [[1,1,3]]                        | it looks like the json format
      PEG   | The step(s) for 1 disk(s) :      | it looks like the board format
      PEG   | move disk 1 from peg 1 to peg 4  | illegal: line 1: move 1 names peg 4
      CSV   | sep=;~"disk";"from";"to";~;;~1;1;3; | optimal
      CSV   | ,,disk,from,to~,,1,1,3           | optimal
      CSV   | disk,from,to~"1", "1" ,"3"       | optimal
      CSV   | disk,from,to~"1,1",3             | malformed: line 2
      CSV   | disk,from,to~"1,1,3"             | malformed: line 2
      CSV   | disk,from,to~1,"1,3              | malformed: line 2
      CSV   | disk,from,to~,,1,1,3             | malformed: line 2
      CSV   | ,disk,from,to~1,1,3              | malformed: line 2
      CSV   | disk,from,to~1,,1,3              | malformed: line 2
      CSV   | disk,to,from~1,3,1               | malformed: line 1
      CSES  | 1~A C                            | names peg 'A'
      CSV   | disk,from,to~1,A,C               | names peg 'A'
      """)
  void oneDisk(Format format, String lines, String verdict) throws IOException {
    assertThat(check(format.layout(), 1, Texts.stream(lines.replace('~', '\n')))).contains(verdict);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      PEG  | moves {moves}  | 1 2~1 3~moves 2           | unfinished: the answer stops before the goal; 2 moves made
      PEG  | {case} {moves} | 1 2~1 3~1 2               | unfinished: the answer stops before the goal; 2 moves made
      CSES | {case} {moves} | 5~1 2~1 3~2 3~3 1~1 3~1 5 | longer
      CSES | {case} {moves} | 3~1 2~1 3~2 3~1 2         | malformed: line 5: the answer announces 2 moves and lists 3
      """)
  void aClosingLineThatLooksLikeAMoveIsNone(
      Format format, String after, String lines, String verdict) throws IOException {
    Layout layout = format.layout().withLine("{from} {to}").withAfter(after);
    assertThat(check(layout, 2, Texts.stream(lines.replace('~', '\n')))).startsWith(verdict);
  }

  @ParameterizedTest
  @ValueSource(strings = {"Диск", "Раз", "移动", "一", "上", "第"})
  void utf16NeedsItsMarkWhateverItsFirstLetter(String word) throws IOException {
    Layout layout = PEG.withLine(word + "{disk}从{from}到{to}");
    for (Charset order : List.of(UTF_16LE, UTF_16BE)) {
      byte[] marked = ("\ufeff" + word + "1从1到3\n").getBytes(order);
      assertThat(check(layout, 1, new ByteArrayInputStream(marked))).isEqualTo("optimal: 1 move");
      assertThat(check(layout, 1, new ByteArrayInputStream(marked, 2, marked.length)))
          .startsWith("malformed")
          .contains("UTF-16 without a byte-order mark", "iconv");
    }
  }

  @ParameterizedTest
  @EnumSource
  void readsAnswersHoweverTheyWereSaved(Saved saved) throws IOException {
    for (Format format : EnumSet.complementOf(EnumSet.of(Format.BOARD))) {
      for (InputStream in :
          saved.streams(Texts.print(format.layout(), Listing.of(Puzzle.tower(3))))) {
        assertThat(check(format.layout(), 3, in)).as("%s", format).isEqualTo("optimal: 7 moves");
      }
    }
  }

  /** Byte by byte, no line is ever whole in the buffer, so none takes the fast path. */
  @ParameterizedTest
  @EnumSource
  void theFastPathAgreesWithThePlainOne(Saved saved) throws IOException {
    for (Format format : List.of(Format.PEG, Format.PLATE, Format.CSES, Format.CSV)) {
      String right = Texts.print(format.layout(), Listing.of(Puzzle.tower(11)));
      String last = right.strip().lines().reduce("", (earlier, later) -> later);
      Map<String, String> verdicts =
          Map.of(
              right,
              "optimal: 2047 moves",
              right + last + "\n\n\n\n\n",
              "illegal: line",
              right + "é\n" + right,
              "malformed: line");
      for (Map.Entry<String, String> answer : verdicts.entrySet()) {
        List<InputStream> ways = saved.streams(answer.getKey());
        assertThat(check(format.layout(), 11, ways.get(0)))
            .startsWith(answer.getValue())
            .isEqualTo(check(format.layout(), 11, ways.get(1)));
      }
    }
  }

  @Test
  void hostileAnswersGetAShortAndHarmlessVerdict() throws IOException {
    Layout json = Format.JSON.layout();
    String hugeDisk = "9".repeat(10_000);
    assertThat(
            List.of(
                check(PEG, 3, Texts.endless("", 'x')),
                check(PEG, 3, Texts.endless("move", '\u00ff')),
                check(PEG, 3, Texts.endless("", '\0')),
                check(json, 3, Texts.endless("", '[')),
                check(json, 3, Texts.endless("[[", '1')),
                check(json, 3, Texts.endless("[[1,\"", 'a')),
                check("\u001b[2J\u0007\u009b\u202e")))
        .allSatisfy(
            verdict -> assertThat(verdict).startsWith("malformed: line 1").matches("[ -~]{1,200}"));
    assertThat(
            List.of(
                check("move disk " + hugeDisk + " from peg 1 to peg 3"),
                check("move disk 4294967297 from peg 1 to peg 3"),
                check(json, 3, Texts.stream("[[" + hugeDisk + ",1,3]]"))))
        .allSatisfy(
            verdict ->
                assertThat(verdict)
                    .startsWith("illegal")
                    .contains("no such disk")
                    .hasSizeLessThan(200));
  }

  @ParameterizedTest
  @CsvSource({
    "'{disk} {from}', needs both",
    "{from}{to}, touch",
    "{disk}0{from}-{to}, run into",
    "'{from}\n{to}', more than one line"
  })
  void refusesTemplatesThatCannotBeReadBack(String line, String why) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> PEG.withLine(line).checker())
        .withMessageContaining(why);
  }
}
