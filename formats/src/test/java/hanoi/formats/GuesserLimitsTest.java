package hanoi.formats;

import static hanoi.formats.GuesserTest.guess;
import static hanoi.formats.Programs.NUMBERS;
import static hanoi.formats.Programs.SENTENCE;
import static hanoi.formats.Programs.TRIPLE;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import hanoi.core.Puzzle;
import java.io.IOException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Answers that are long, or have long parts. */
class GuesserLimitsTest {

  @Test
  void aSentenceMayHaveTenThousandCharacters() throws IOException {
    String answer = "A-B~A-C~B-C~" + "x".repeat(10_000);
    assertThat(guess(2, answer)).startsWith("optimal");
    assertThat(guess(2, answer + ". Bye".repeat(9000))).startsWith("malformed: line 4");
    assertThat(guess(2, "A-B~A-C~B-C~Bye" + ". Bye".repeat(9000))).startsWith("optimal");
    assertThat(guess(2, answer + " C-B")).startsWith("malformed: line 4");
  }

  @ParameterizedTest
  @CsvSource({"150, optimal", "30000, malformed"})
  void aMoveMayHaveMuchPadding(int marks, String verdict) throws IOException {
    String link = "-".repeat(marks);
    assertThat(guess(2, "A-B~A-C~B-C".replace("-", link))).startsWith(verdict);
  }

  @Test
  void aHugeNumberIsNoDiskAndNoPeg() throws IOException {
    String huge = "7".repeat(3_000_000);
    assertThat(guess(2, "1: A-B~2: A-C~" + huge + ": B-C")).startsWith("malformed: line 3");
    assertThat(guess(2, "1-2~1-3~2-" + huge)).startsWith("malformed: line 3");
    assertThat(guess(2, "1-2~1-3~2-" + huge.substring(0, 5000))).contains("there is no such peg");
  }

  @Test
  void aLongNumberOrFenceIsReadWhole() throws IOException {
    assertThat(guess(2, "1: A-B~2: A-C~B-C disk " + "0".repeat(999) + "15"))
        .contains("line 3", "names disk 15");
    String fence = "~" + "`".repeat(150) + "~";
    assertThat(guess(2, "[[1,1,2],[2,1,3],[1,2,3]]" + fence + "A-C~A-B" + fence))
        .startsWith("unfinished");
  }

  @Test
  void theMovesAreFoundAfterAnyAmountOfProse() throws IOException {
    String prose =
        IntStream.range(0, 40_000)
            .mapToObj(i -> "Thought " + i + " of 2 or 3.~")
            .collect(joining());
    assertThat(guess(2, prose + "A -> B~A -> C~B -> C")).startsWith("optimal");
  }

  @ParameterizedTest
  @ValueSource(strings = {"%1$s: " + SENTENCE, "%3$s %4$s ", "%3$s-%4$s;", "LIST" + TRIPLE})
  void anAnswerMayBeFarLongerThanTheSample(String line) throws IOException {
    String chatter = "Thinking about it.~".repeat(5000);
    Program program =
        new Program(
            NUMBERS,
            chatter + (line.startsWith("LIST") ? "[" : ""),
            line.replace("LIST", ""),
            line.startsWith("LIST") ? "]" : "");
    assertThat(guess(15, program.print(15, Program.solve(15, 1, 3))))
        .startsWith("optimal: 32767 moves");
  }

  @Test
  void whatIsPastTheLimitIsRefused() throws IOException {
    assertThat(
            new Guesser().examine(Puzzle.tower(1), Texts.endless("A-C\n", '\n')).verdict().reason())
        .isEqualTo("guessing reads at most 64 MB");
    assertThat(guess(1, "[[1,1,3]]".repeat(100_000))).contains("at most 10000 fences or lists");
  }
}
