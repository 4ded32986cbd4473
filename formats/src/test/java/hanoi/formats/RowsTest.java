package hanoi.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hanoi.formats.Rows.Row;
import hanoi.formats.text.BadInputException;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.SequenceInputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class RowsTest {
  private static List<String> read(InputStream in) throws IOException {
    List<String> all = new ArrayList<>();
    Rows rows = new Rows(in, Map.of("answer", "said"));
    for (Row row = rows.next(); row != null; row = rows.next()) {
      try (InputStream answer = row.answer()) {
        all.add(
            row.fault() != null
                ? row.line() + ": " + row.fault()
                : row.id()
                    + " "
                    + new TreeMap<>(row.puzzle())
                    + " "
                    + new String(answer.readAllBytes(), UTF_8));
      }
    }
    return all;
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '^',
      textBlock =
          """
      {"said": "\\"\\u00e9\\\\/\\ud83d\\ude00", "disks": 3.0, "id": "＂"} | ＂ {disks=3} "é\\/😀
      {"x": {"disks": [1]}, "answer": 1, "disks": "2", "to": null, "said": null} | ^null {disks=2} ^
      {"id": 7, "disks": 1, "said": [[1, "]", 3]], "from": 2} | 7 {disks=1, from=2} [[1,"]",3]]
      {"disks": 1, "said": ["A \\u2192 B", "B -\\u003e C"]}  | null {disks=1} A → B
      {"disks": 1, "said": [{"to": "\\u0043"}, {"to": 1}]}  | null {disks=1} [{"to":"C"},{"to":1}]
      {"disks": 1, "said": [{"role": "user", "content": "q"}, {"content": "a", "role": "bot"}]} | null {disks=1} a
      {"disks": 1, "said": {"role": "bot", "content": [{"type": "text", "text": "a"}]}} | null {disks=1} a
      {"disks": 1, "said": {"why": "so", "moves": [[1, 1, 3]], "n": 1}} | null {disks=1} [[1,1,3]]
      {"disks": 1, "said": {"final": "x", "tokens": 9}}    | null {disks=1} x
      {"disks": 1, "said": {"final": "x", "draft": "y"}}   | 1: 'said' is an object without one list or one string, with the keys 'final', 'draft'
      {"disks": 1, "pegs": NaN, "rule": "", "said": "x"}   | null {disks=1} x
      {"disks": 3, "start": [[3], [], [2, 1]], "said": "x"} | null {disks=3, start=3//2,1} x
      {"disks": 3, "goal": [3, 2, 1], "said": "x"}         | 1: 'goal' must be a string, or a list
      {"disks": 1, "said": [1,                     | 1: bad JSON
      {                                            | 1: bad JSON
      A title                                      | 1: a row is one JSON object
      {"disks": 1, "said": "x"                     | 1: bad JSON: Unexpected end-of-input
      {"disks": 1, "said": "x                      | 1: bad JSON
      {"disks": 1, "said": "\\x"}                  | 1: bad JSON: Unrecognized character escape
      {"disks": 1, "said": "x", "said": "y"}       | 1: 'said' is given twice
      {"disks": [1], "said": "x"}                  | 1: 'disks' must be a string or a number
      {"disks": 1, "answer": "x"}                  | 1: the row has no 'said'
      {"disks": null, "said": "x"}                 | 1: the row has no 'disks'
      [1]                                          | 1: a row is one JSON object
      """)
  void readsARowOrSaysWhyNotAndGoesOn(String row, String result) throws IOException {
    List<String> rows = read(Texts.stream(row + "\r\n\r\n{}"));
    assertThat(rows).hasSize(2);
    assertThat(rows.get(0)).startsWith(result);
    assertThat(rows.get(1)).startsWith("3: ");
  }

  private static final String GOOD = "{\"disks\": 1, \"said\": \"x\"}";
  private static final String READ = "null {disks=1} x";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "[GOOD,GOOD]",
        "[\n  GOOD,\n  GOOD\n]\n",
        "[\n  {\n    \"disks\": 1,\n    \"said\": \"x\"\n  },\n  {\n    \"disks\": 1,\n    \"said\": \"x\"\n  }\n]",
        "{\n\"disks\": 1,\n\"said\": [\n{\n\"text\": \"x\"\n}\n]\n}\n{\"disks\": 1,\n \"said\": \"x\"}"
      })
  void readsArraysAndIndentedRows(String form) throws IOException {
    assertThat(read(Texts.stream(form.replace("GOOD", GOOD)))).containsExactly(READ, READ);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "[GOOD, {\"disks\": [], \"said\": 1}, GOOD]",
        "[GOOD, 7, GOOD]",
        "[\n  GOOD,\n  {\n    \"disks\": oops,\n    \"said\": [\n      {}\n    ]\n  },\n  GOOD\n]"
      })
  void aBadRowInAnArrayCostsOnlyItself(String form) throws IOException {
    List<String> rows = read(Texts.stream(form.replace("GOOD", GOOD)));
    assertThat(rows).hasSize(3).startsWith(READ).endsWith(READ);
    assertThat(rows.get(1)).startsWith("2: ");
  }

  @Test
  void aLogLineAmongJsonLinesOpensNoArray() throws IOException {
    assertThat(read(Texts.stream(GOOD + "\n\n[INFO done\n" + GOOD)))
        .containsExactly(READ, "3: a row is one JSON object", READ);
  }

  @Test
  void rowsThatAreLostAreSaidToBe() throws IOException {
    assertThat(read(Texts.stream("[" + GOOD + ",")))
        .containsExactly(READ, "2: the array of rows breaks off");
    assertThat(read(Texts.stream("[{oops}, " + GOOD + "]")))
        .singleElement()
        .asString()
        .endsWith("are lost");
  }

  @ParameterizedTest
  @CsvSource({
    "a.b[1].c, second",
    "a.b[-1].c, third",
    "a.b[-3].c, first",
    "x.y, literal",
    "a.b[3].c, ''",
    "a.b[-4].c, ''"
  })
  void followsAPath(String path, String answer) throws IOException {
    String row =
        """
        {"x": {"y": "nested"}, "a": {"b": [{"c": "first"}, {"c": "second"}, {"c": "third"}]}, "x.y": "literal"}
        """;
    Row read = new Rows(Texts.stream(row), Map.of("answer", path), Map.of("disks", "1")).next();
    assertThat(read.answer()).hasContent(answer);
    assertThat(read.fault() == null).isEqualTo(!answer.isEmpty());
  }

  @Test
  void hugeValuesAreIgnoredOrRefusedButNeverConverted() throws IOException {
    String huge = "9".repeat(1_000_000);
    assertThat(
            read(
                Texts.stream(
                    "{\"seed\": "
                        + huge
                        + ", \"disks\": 1, \"said\": \"x\"}\n{\"disks\": "
                        + huge
                        + "}")))
        .containsExactly(READ, "2: 'disks' has more than 1000 characters");
  }

  @Test
  void aLongAnswerComesBackWhole() throws IOException {
    String answer = "a😀".repeat(50_000);
    assertThat(read(Texts.stream(GOOD.replace("x", answer))))
        .containsExactly(READ.replace("x", answer));
  }

  @Test
  void aRowIsGivenBeforeMoreArrives() throws IOException {
    InputStream stalled =
        new InputStream() {
          @Override
          public int read() {
            throw new AssertionError("this would wait");
          }
        };
    Rows rows =
        new Rows(
            new SequenceInputStream(Texts.stream(GOOD + "\n"), stalled), Map.of("answer", "said"));
    assertThat(rows.next().answer()).hasContent("x");
  }

  @Test
  void aFileThatIsNoJsonIsRefusedOnce() throws IOException {
    ByteArrayOutputStream zipped = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(zipped)) {
      out.write(GOOD.getBytes(UTF_8));
    }
    for (InputStream in :
        List.of(
            new ByteArrayInputStream(zipped.toByteArray()),
            Texts.stream("disks,said\n1,\"so:\n[[1,1,3]]\"\n"),
            Texts.endless("", '\0'))) {
      assertThatThrownBy(() -> read(in))
          .isInstanceOf(BadInputException.class)
          .hasMessageContaining("not JSON");
    }
  }

  @ParameterizedTest
  @EnumSource(
      names = {"NO_BREAK_SPACES", "FULL_WIDTH", "ZERO_WIDTH_SPACES"},
      mode = EnumSource.Mode.EXCLUDE)
  void readsRowsHoweverTheyWereSaved(Saved saved) throws IOException {
    for (InputStream in : saved.streams("{\"disks\": 1, \"said\": \"é\"}\n".repeat(2))) {
      assertThat(read(in)).containsExactly("null {disks=1} é", "null {disks=1} é");
    }
  }
}
