package hanoi.formats;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hanoi.formats.Rows.Row;
import hanoi.formats.text.BadInputException;
import hanoi.formats.text.Hint;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.SequenceInputStream;
import java.nio.charset.Charset;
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
    Rows rows = new Rows(in, Map.of("answer", "said"), Map.of());
    for (Row row = rows.next(); row != null; row = rows.next()) {
      String answer =
          row.answer() == null ? "NONE" : new String(row.answer().readAllBytes(), UTF_8);
      all.add(
          row.fault() != null
              ? row.line() + ": " + row.fault()
              : row.id() + " " + new TreeMap<>(row.puzzle()) + " " + answer);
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
      {"x": {"disks": [1]}, "answer": 1, "disks": "2", "to": null, "said": null} | null {disks=2} NONE
      {"id": 7, "disks": 1, "said": [[1, "]", 3]], "from": 2} | 7 {disks=1, from=2} [[1,"]",3]]
      {"disks": 1, "said": ["A \\u2192 B", "B -\\u003e C"]}  | null {disks=1} A → B
      {"disks": 1, "said": [{"to": "\\u0043"}, {"to": 1}]}  | null {disks=1} [{"to":"C"},{"to":1}]
      {"disks": 1, "said": [{"role": "user", "content": "q"}, {"content": "a", "role": "bot"}]} | null {disks=1} a
      {"disks": 1, "said": {"role": "bot", "content": [{"type": "text", "text": "a"}]}} | null {disks=1} a
      {"disks": 1, "said": {"why": "so", "moves": [[1, 1, 3]]}} | 1: 'said' is an object with the keys 'why', 'moves'
      {"disks": 1, "said": {"ok": true, "moves": [[1, 1, 3]], "n": 1}} | null {disks=1} [[1,1,3]]
      {"disks": 1, "said": {"final": [], "example": [[1, 1, 3]]}} | 1: 'said' is an object
      {"disks": 1, "said": {"text": "x", "sources": []}}   | null {disks=1} x
      {"disks": 1, "said": {"reasoning": "x", "final": null}} | null {disks=1} NONE
      {"disks": 1, "said": [["x"]]}                        | null {disks=1} x
      {"disks": 1, "said": [{"from": "A", "to": "C"}]}     | null {disks=1} [{"from":"A","to":"C"}]
      {"disks": 1, "said": [{"index": 0, "message": {"role": "assistant", "content": "x"}}]} | null {disks=1} x
      {"disks": 1, "said": [{"role": "assistant", "content": "x"}, {"role": "user", "content": "y"}]} | null {disks=1} NONE
      {"disks": 1, "said": {"role": "assistant", "content": null, "reasoning": "x"}} | null {disks=1} NONE
      {"disks": 1, "said": [{"type": "reasoning_text", "text": "x"}]} | null {disks=1} NONE
      {"disks": 1, "said": {"role": "model", "parts": [{"text": "y", "thought": true}, {"text": "x"}]}} | null {disks=1} x
      {"disks": 1, "said": [{"type": "text", "text": "x"}, {"type": "tool_use", "input": {}}]} | null {disks=1} x
      {"disks": 1, "said": [{"Role": "user", "Content": "x"}]} | null {disks=1} NONE
      {"disks": 1, "said": {"Role": "Assistant", "Content": "x"}} | null {disks=1} x
      {"disks": 1, "said": {"prompt": "x", "reply": null}} | null {disks=1} NONE
      {"ID": 1.50, "Disks": 1, "Rule": "cyclic", "Said": "y", "said": "x"} | 1.5 {disks=1, rule=cyclic} x
      {"disks": 1, "said": "x", "p": 1e9999999999}         | null {disks=1} x
      {"Disks": 1, "DISKS": 2, "said": "x"}                | 1: 'disks' is given twice
      {"disks": 1, "said": {"final": "x", "tokens": 9}}    | null {disks=1} x
      {"disks": 1, "said": {"final": "x", "draft": "y"}}   | 1: 'said' is an object with the keys 'final', 'draft'
      {"disks": 1, "pegs": NaN, "rule": "", "said": "x"}   | null {disks=1} x
      {"disks": 3, "start": [[3], [], [2, 1]], "said": "x"} | null {disks=3, start=3//2,1} x
      {"disks": 3, "goal": [3, 2, 1], "said": "x"}         | 1: 'goal' must be a string, or a list
      {"disks": 1, "said": [1,                     | 1: bad JSON
      [INFO] started                               | 1: a row is one JSON object
      A title                                      | 1: a row is one JSON object
      {"disks": 1, "said": "x"                     | 1: bad JSON: Unexpected end-of-input
      {"disks": 1, "said": "x                      | 1: bad JSON
      {"disks": 1, "said": "\\x"}                  | 1: bad JSON: Unrecognized character escape
      {"disks": 1, "said": "x", "said": "y"}       | 1: bad JSON: Duplicate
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
        "[\n  GOOD,\n  null,\n  GOOD\n]"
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
    assertThat(read(Texts.stream("{\n  oops\n}\n" + GOOD)))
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
    assertThat(read.answer() == null ? InputStream.nullInputStream() : read.answer())
        .hasContent(answer);
    assertThat(read.fault() == null).isEqualTo(!answer.isEmpty());
  }

  @Test
  void aRowPastALimitCostsOnlyItself() throws IOException {
    for (String huge :
        List.of(
            "9".repeat(1001),
            "[" + "0,".repeat(2_000_000) + "0]",
            '"' + "x".repeat(35_100_000) + '"')) {
      List<String> rows = read(Texts.stream("{\"seed\": " + huge + "}\n" + GOOD));
      assertThat(rows).hasSize(2).endsWith(READ);
      assertThat(rows.get(0)).matches("1: too large: .* exceeds the maximum allowed \\(\\d+\\)");
    }
    assertThat(read(Texts.stream(GOOD.replace("1", '"' + "9".repeat(1001) + '"'))))
        .containsExactly("1: 'disks' has more than 1000 characters");
  }

  /** The strings after the number would mislead a search that only counted braces. */
  @ParameterizedTest
  @ValueSource(strings = {"[{LARGE}, GOOD]", "{\nLARGE\n}\nGOOD", "{LARGE\nGOOD"})
  void soItDoesInAnArrayAnIndentedFileOrALineThatIsCutShort(String form) throws IOException {
    String large = "\"a\": {\"b\": " + "9".repeat(1001) + ", \"}\\\"}\": {}}, \"c\": \"{\\\\\"";
    List<String> rows = read(Texts.stream(form.replace("LARGE", large).replace("GOOD", GOOD)));
    assertThat(rows).hasSize(2).endsWith(READ);
    assertThat(rows.get(0)).startsWith("1: too large").doesNotContain("lost");
  }

  @Test
  void allTextPartsAreJoined() throws IOException {
    String parts = "[{\"text\": \"a\"}, {\"type\": \"thinking\"}, {\"text\": \"b\"}]";
    assertThat(read(Texts.stream(GOOD.replace("\"x\"", parts))))
        .containsExactly("null {disks=1} a\nb");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      "completion": null      | true
      "Model_Output": "no"    | true
      "filtered_resps": ["x"] | true
      "prediction": NaN       | true
      "output_tokens": 12     | false
      "response_time": 0.5    | false
      "question": "How?"      | false
      "generated_text": "I do not know"        | true
      "reply": "A-B\\nA-C"                      | true
      "said": "no\\u00a0idea"                   | true
      "choices": [{"message": {"x": "a b"}}]   | true
      "run": {"reasoning": "a b"}              | true
      "Answer": "a b"                          | true
      "model_answer": "a b"                    | true
      "modelText": "a b"                       | true
      "prompt_reply": "a b"                    | true
      "reasoning_and_moves": "a b"             | true
      "split": "test", "tags": ["a", {"b c": 1}] | false
      "id": "row 1", "start": "1 / / "         | false
      "Prompt": [{"role": "user", "content": "a b"}] | false
      "systemPrompt": "a b", "question_text": "a b"  | false
      "thinking": "a b", "reasoning_content": "a b"  | false
      "model": "Some Model", "model-name": "a b"     | false
      """)
  void besideAReplyTheAnswerMayBeTheReference(String member, boolean doubted) throws IOException {
    String row = "{\"disks\": 1, \"answer\": \"x\", " + member + "}";
    assertThat(new Rows(Texts.stream(row), Map.of(), Map.of()).next().hint())
        .isEqualTo(doubted ? new Hint.NameKey("answer") : null);
    assertThat(new Rows(Texts.stream(row), Map.of("answer", "answer"), Map.of()).next().answer())
        .hasContent("x");
  }

  @Test
  void aFieldUnderAnotherKeyIsNoReplyButTheTextBesideItMayBe() throws IOException {
    String row = "{\"disks\": 1, \"answer\": \"a b\", \"doc\": {\"name\": \"a b\"%s}}";
    Map<String, String> paths = Map.of("id", "doc.name");
    assertThat(new Rows(Texts.stream(row.formatted("")), paths, Map.of()).next().fault()).isNull();
    assertThat(
            new Rows(Texts.stream(row.formatted(", \"x\": \"a b\"")), paths, Map.of())
                .next()
                .fault())
        .startsWith("beside 'doc'");
  }

  @Test
  void utf16WithoutItsMarkIsRefusedByName() {
    for (Charset order : List.of(UTF_16LE, UTF_16BE)) {
      assertThatThrownBy(() -> read(new ByteArrayInputStream(GOOD.getBytes(order))))
          .hasMessageContaining("UTF-16 without a byte-order mark");
    }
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
            new SequenceInputStream(Texts.stream(GOOD + "\n"), stalled),
            Map.of("answer", "said"),
            Map.of());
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
            Texts.endless("", 'x'))) {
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
