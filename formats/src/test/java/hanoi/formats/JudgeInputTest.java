package hanoi.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hanoi.formats.text.BadInputException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class JudgeInputTest {
  private final List<String> notes = new ArrayList<>();

  private List<String> read(Format format, InputStream in) throws IOException {
    return Stream.of(Texts.cases(new JudgeInput(format, PegNames.NUMBERS, in, notes::add)))
        .map(listing -> listing.puzzle.start() + " to " + listing.puzzle.goal())
        .toList();
  }

  @ParameterizedTest
  @EnumSource
  void readsTextHoweverItWasSaved(Saved saved) throws IOException {
    for (InputStream in : saved.streams("2\n3\n1\n")) {
      assertThat(read(Format.PEG, in)).containsExactly("3,2,1// to //3,2,1", "1// to //1");
    }
    for (InputStream in : saved.streams("1 2 3 1\n2 3 1 2\n")) {
      assertThat(read(Format.PLATE, in)).containsExactly("/1/ to 1//", "//2,1 to /2,1/");
    }
    for (InputStream in : saved.streams("2\n3\nx\n")) {
      assertThatThrownBy(() -> read(Format.PEG, in))
          .hasMessageStartingWith(saved == Saved.BLANK_LINES ? "line 6:" : "line 3:");
    }
    assertThat(notes).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"2,1,3,2,0,1,2,3", "+2;01; 3 ;002;;\n,,,\n0 1 2 3", "2, 1, 3, 2 0 1 2 3"})
  void readsNumbersAsSpreadsheetsWriteThem(String text) throws IOException {
    assertThat(read(Format.PLATE, Texts.stream(text)))
        .containsExactly("2,1// to /2,1/", "// to //");
  }

  @Test
  void skipsTitlesWithANote() throws IOException {
    assertThat(read(Format.PEG, Texts.stream("Sample Input\n\n样例\n1\n1")))
        .containsExactly("1// to //1");
    assertThat(notes)
        .containsExactly(
            "line 1: skipped the title 'Sample Input'", "line 3: skipped the title '样例'");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      PEG   | ""               | line 1: expected the number of cases, but the input is empty
      PEG   | 0                | line 1: expected a case, but the input has none
      BOARD | ~0               | line 2: expected a case, but the input has none
      PLATE | ""               | line 1: expected a case, but the input has none
      CSES  | ~ ~              | line 1: expected a case, but the input has none
      PEG   | 1~three          | line 2: expected a disk count from 0 to 64, found 'three'
      PEG   | 1~2.5            | line 2: expected a disk count from 0 to 64, found '2.5'
      CSES  | 1/2              | line 1: expected a disk count from 0 to 64, found '1/2'
      CSES  | 2²               | found '2²'
      CSES  | 1,000            | line 1: '1,000' could be one number or two
      CSES  | 1\u00a0000       | line 1: '1 000' could be one number or two
      CSES  | 1~-3             | line 2: expected a disk count from 0 to 64, found '-3'
      CSES  | −3               | found '-3'
      CSES  | 65               | found '65'
      CSES  | 4294967299       | found '4294967299'
      PEG   | 3                | line 1: expected 3 cases as announced, but the input ends after 0; for one tower, use `hanoi solve 3`
      PEG   | 2~1~             | line 2: expected 2 cases as announced, but the input ends after 1
      PEG   | 1~1~2            | line 3: expected the end of the input after the 1 case announced, found '2'
      PLATE | 3 1 2~3          | line 1: the case is cut short
      PLATE | 1 1 2 3~3,1,2,~3 | line 2: the case is cut short
      PLATE | 3 1 2 1          | line 1: expected three different pegs, but '1' is repeated
      PLATE | 3 1 2 4          | line 1: expected one of the pegs 1, 2, 3, found '4'
      PLATE | Sample Input~    | line 1: expected a case after the title 'Sample Input'
      CSES  | Test 1~3         | line 1: expected a number, found 'Test 1'
      CSES  | 1~\u001a~2       | line 2: text follows Ctrl-Z
      """)
  void refusesWithTheLineAndTheCause(Format format, String lines, String message) {
    assertThatThrownBy(() -> read(format, Texts.stream(lines.replace('~', '\n'))))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
  }

  @ParameterizedTest
  @ValueSource(strings = {"GBK", "ISO-8859-1", "UTF-32"})
  void refusesOtherEncodings(String charset) throws IOException {
    InputStream in = new ByteArrayInputStream("1\né\n".getBytes(charset));
    assertThatThrownBy(() -> read(Format.CSES, in)).hasMessageContainingAll("UTF-8", "UTF-16");
  }

  @Test
  void refusesEndlessInputAtOnce() {
    assertThatThrownBy(() -> read(Format.PEG, Texts.endless("1\n", '7')))
        .hasMessageContaining("more than 1000 characters");
    assertThatThrownBy(() -> read(Format.PEG, Texts.endless("A title ", 'x')))
        .hasMessageContaining("more than 65536 characters");
    assertThatThrownBy(() -> read(Format.PEG, Texts.stream("y\n".repeat(200))))
        .hasMessageStartingWith("line 101:");
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r", "\r\n"})
  void neverWaitsForMoreThanTheCaseInHand(String lineEnd) throws IOException {
    InputStream typing =
        new SequenceInputStream(
            Texts.stream("1" + lineEnd + "2" + lineEnd),
            new InputStream() {
              @Override
              public int read() {
                throw new AssertionError("this would block");
              }
            });
    assertThat(
            Texts.cases(
                new JudgeInput(Format.PEG, PegNames.NUMBERS, typing, notes::add).interactive(true)))
        .hasSize(1);
  }

  @Test
  void readsPegsByTheirNames() throws IOException {
    JudgeInput input =
        new JudgeInput(
            Format.PLATE, PegNames.of("左", "Mitte", "0"), Texts.stream("1 MITTE 00 左"), notes::add);
    assertThat(input.next().goal()).hasToString("1//");
  }
}
