package hanoi.formats;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.core.Puzzle;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.IntRange;

/** From two disks up, no answer with one wrong move passes, wherever that move stands. */
class GuesserInvariantTest {

  /** Each takes the disk, the source and the target. */
  private static final List<String> WORDINGS =
      List.of(
          "%2$s -> %3$s",
          "%2$s %3$s",
          "%2$s to %3$s",
          "(%2$s, %3$s)",
          "move from %2$s to %3$s",
          "put on %3$s from %2$s",
          "%3$s <- %2$s",
          "Move disk %1$s from %2$s to %3$s.",
          "ring %1$s goes from post %2$s to post %3$s",
          "%2$s => %3$s (disk %1$s)",
          "%1$s: %2$s-%3$s",
          "[%1$s, %2$s, %3$s]",
          "第%1$s号盘从%2$s移到%3$s");

  /** Each takes the number of disks, the number of moves, and the task's two pegs. */
  private static final List<String> REMARKS =
      List.of(
          "",
          "",
          "Hanoi, solved by a program",
          "Carrying %1$s rings from %3$s to %4$s",
          "All of it from %3$s to %4$s",
          "That is %1$s disks in %2$s moves");

  private static <T> T pick(List<T> choices, Random random) {
    return choices.get(random.nextInt(choices.size()));
  }

  private record Answer(int disks, String[] pegs, String own, String above, String below) {

    String line(String wording, int[] move) {
      return wording.formatted(move[0], pegs[move[1] - 1], pegs[move[2] - 1]);
    }

    void assertVerdict(List<String> lines, boolean passes) throws IOException {
      String text = above + String.join("\n", lines) + below;
      Finding finding = new Guesser().examine(Puzzle.tower(disks), Texts.stream(text));
      assertThat(finding.verdict().accepted(false))
          .as("%s%n%s", text, Summary.of(finding))
          .isEqualTo(passes);
    }
  }

  @Property(seed = "20", tries = 200, shrinking = ShrinkingMode.OFF)
  void noMoveIsEverSkipped(@ForAll @IntRange(min = 2, max = 4) int disks, @ForAll long seed)
      throws IOException {
    Random random = new Random(seed);
    Answer answer = randomAnswer(disks, random);
    List<int[]> moves = Program.solve(disks, 1, 3);
    List<String> right = moves.stream().map(move -> answer.line(answer.own(), move)).toList();
    answer.assertVerdict(right, true);
    for (String wording : List.of(answer.own(), pick(WORDINGS, random))) {
      for (int at = 0; at <= moves.size(); at++) {
        int from = random.nextInt(3);
        int[] extra = {
          random.nextInt(1, disks + 1), from + 1, (from + random.nextInt(1, 3)) % 3 + 1
        };
        assertRejectedWith(extra, wording, at, right, answer);
        if (at == 0 || at == moves.size()) {
          assertRejectedWith(new int[] {extra[0], 1, 3}, wording, at, right, answer);
        }
        if (at < moves.size()) {
          int[] move = moves.get(at);
          List<String> fewer = new ArrayList<>(right);
          fewer.remove(at);
          answer.assertVerdict(fewer, false);
          assertRejectedWith(move, wording, at + random.nextInt(2), right, answer);
          assertRejectedWith(new int[] {move[0], move[2], move[1]}, wording, at, fewer, answer);
        }
      }
    }
  }

  private static void assertRejectedWith(
      int[] move, String wording, int at, List<String> lines, Answer answer) throws IOException {
    List<String> more = new ArrayList<>(lines);
    more.add(at, answer.line(wording, move));
    answer.assertVerdict(more, false);
  }

  private static Answer randomAnswer(int disks, Random random) {
    String[] pegs = pick(List.of("A,B,C", "X,Y,Z", "1,2,3", "0,1,2"), random).split(",");
    Supplier<String> remark =
        () -> pick(REMARKS, random).formatted(disks, (1 << disks) - 1, pegs[0], pegs[2]);
    String gap = pick(List.of("\n", "\n\n", "\n```\n"), random);
    return new Answer(disks, pegs, pick(WORDINGS, random), remark.get() + gap, gap + remark.get());
  }
}
