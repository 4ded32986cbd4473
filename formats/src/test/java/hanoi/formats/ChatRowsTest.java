package hanoi.formats;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.formats.Rows.Row;
import hanoi.formats.text.Hint;
import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Answers that are chats without a {@code role}. Single quotes stand for double ones. */
class ChatRowsTest {

  private static Row rowWith(String answer) throws IOException {
    String row = "{'disks': 1, 'answer': " + answer + "}";
    return new Rows(Texts.stream(row.replace('\'', '"')), Map.of(), Map.of()).next();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "[{'sender': 'human', 'text': 'prompt'}, {'sender': 'assistant', 'text': 'reply'}]",
        "[{'from': 'human', 'value': 'prompt'}, {'from': 'gpt', 'value': 'reply'}]",
        "[{'Who': 'User', 'Message': 'prompt'}, {'Who': 'Bot', 'Message': 'reply'}]",
        "[{'type': 'human', 'content': 'prompt'}, {'type': 'ai', 'content': 'reply'}]",
        "[{'type': 'text', 'by': 'user', 'text': 'prompt'}, {'type': 'text', 'by': 'ai', 'text': 'reply'}]",
        "{'type': 'ai', 'content': 'reply', 'id': 'run-1', 'tool_calls': [], 'reasoning': 'a b'}",
        "{'type': 'AIMessageChunk', 'content': [{'type': 'text', 'text': 'reply'}]}",
        "{'type': 'text', 'content': 'reply'}",
        "{'type': 'text', 'content': 'prompt', 'text': 'reply'}",
        "[{'type': 'text', 'content': 'prompt', 'text': 'reply'}]",
        "{'type': 'message', 'content': [{'type': 'output_text', 'text': 'reply'}]}",
        "[{'text': 'reply', 'index': 0, 'finish_reason': 'stop'}]"
      })
  void theModelsLastMessageIsTheAnswer(String answer) throws IOException {
    assertThat(rowWith(answer).answer()).hasContent("reply");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "[{'from': 'human', 'value': 'A -> C'}]",
        "[{'speaker': 'system', 'text': 'A -> C'}]",
        "[{'sender': 'ai', 'text': 'A -> C'}, {'sender': 'user', 'text': 'A -> C'}]",
        "{'type': 'human', 'content': 'A -> C'}",
        "{'type': 'tool_result', 'content': 'A -> C'}",
        "{'type': 'reasoning', 'content': 'A -> C'}",
        "{'type': 'thinking', 'by': 'ai', 'text': 'A -> C'}",
        "{'type': 'reasoning', 'model': 'gpt', 'content': 'A -> C'}",
        "[{'text': 'A -> C', 'thought': true, 'by': 'model'}]",
        "[{'type': 'message', 'content': 'A -> C'}, {'type': 'message', 'content': 'no'}]",
        "{'user': 'A -> C'}"
      })
  void whatAnotherSaidIsNoText(String answer) throws IOException {
    Row row = rowWith(answer);
    assertThat(row.fault()).isNull();
    assertThat(row.answer()).isNull();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "[{'who': 'Ann', 'text': 'A -> C'}, {'who': 'Bob', 'text': 'no'}]",
        "[{'mine': true, 'text': 'A -> C'}, {'mine': false, 'text': 'no'}]",
        "[{'from': 'Ann', 'value': 'A -> C'}]",
        "[{'sender': 'human', 'text': 'A -> C'}, {'sender': 'Bob', 'text': 'no'}]",
        "[['human', 'A -> C'], ['ai', 'no']]",
        "[{'user': 'A -> C', 'assistant': 'no'}]",
        "[{'prompt': 'A -> C', 'reply': 'no'}]",
        "[{'author': {'role': 'user'}, 'body': 'A -> C'}, {'author': {'role': 'ai'}, 'body': 'no'}]",
        "{'from': 'user', 'to': 'assistant', 'text': 'A -> C'}",
        "{'by': 'gpt', 'text': 'A -> C', 'reply': 'I cannot'}",
        "[{'text': {'draft': 'A -> B', 'final': 'B -> A'}}, {'text': 'A -> C'}]",
        "{'type': 'text', 'content': 'A -> C', 'reply': 'I cannot'}",
        "{'type': 'message', 'who': 'Ann', 'content': 'A -> C'}",
        "[{'sender': 'ai', 'text': 'no'}, {'type': 'text', 'sender': 'Ann', 'text': 'A -> C'}]",
        "{'sender': 'bot', 'body': 'A -> C'}",
        "{'type': 'solution', 'moves': [[1, 1, 3]]}"
      })
  void inDoubtTheRowAsksForAPath(String answer) throws IOException {
    assertThat(rowWith(answer).hint()).isEqualTo(new Hint.NameKey("answer"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '^',
      textBlock =
          """
      [{'from':'A','to':'B','reason':'a b'},{'from':'B','to':'C','reason':'c d'}] |
      [{'from':'A','to':'B','message':'a b'},{'from':'B','to':'C','message':'c d'}] |
      [{'step':1,'instruction':'A -> B'},{'step':2,'instruction':'B -> C'}] |
      [{'from':'A','to':'B','text':'x'},{'from':'B','to':'C','text':'y'}] | x/y
      [{'type':'text','id':'1','text':'x'},{'type':'text','id':'2','text':'y','signature':'s'}] | x/y
      """)
  void movesAndPartsAreNoChat(String answer, String joined) throws IOException {
    String expected = joined == null ? answer.replace('\'', '"') : joined.replace('/', '\n');
    assertThat(rowWith(answer).answer()).hasContent(expected);
  }
}
