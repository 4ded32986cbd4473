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
import org.apache.commons.lang3.StringUtils;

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

    List<String> lines(List<int[]> moves) {
      return moves.stream().map(move -> line(own, move)).toList();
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
    List<String> right = answer.lines(moves);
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

  @Property(seed = "43", tries = 300, shrinking = ShrinkingMode.OFF)
  void noMoveOnAPegThatDoesNotExistPasses(
      @ForAll @IntRange(min = 2, max = 4) int disks, @ForAll long seed) throws IOException {
    Random random = new Random(seed);
    Answer answer = randomAnswer(disks, random);
    String real = answer.pegs()[random.nextInt(3)];
    String unknown = pick(List.of("None", StringUtils.isNumeric(real) ? "7" : "E"), random);
    String wording = random.nextBoolean() ? answer.own() : pick(WORDINGS, random);
    for (String line :
        List.of(wording.formatted(1, real, unknown), wording.formatted(1, unknown, real))) {
      if (wording.equals(answer.own())) {
        assertRejectedAnywhere(line, answer);
      } else {
        assertRejectedAmongTheMoves(line, answer);
      }
    }
  }

  @Property(seed = "44", tries = 300, shrinking = ShrinkingMode.OFF)
  void noMoveOfSeveralDisksPasses(@ForAll @IntRange(min = 2, max = 4) int disks, @ForAll long seed)
      throws IOException {
    Random random = new Random(seed);
    Answer answer = randomAnswer(disks, random);
    String several = pick(List.of("disks 1 and 2", "2 rings", "both discs", "the tower"), random);
    String[] pegs = answer.pegs();
    String move = "Move " + several + " from %s to %s";
    assertRejectedAnywhere(move.formatted(pegs[random.nextInt(1, 3)], pegs[0]), answer);
    // Before or after the moves, this could be the task.
    assertRejectedAmongTheMoves(move.formatted(pegs[0], pegs[2]), answer);
  }

  @Property(seed = "45", tries = 300, shrinking = ShrinkingMode.OFF)
  void nothingPassesForADiskThatIsNone(
      @ForAll @IntRange(min = 2, max = 4) int disks, @ForAll long seed) throws IOException {
    Random random = new Random(seed);
    Answer answer = randomAnswer(disks, random);
    String wording = pick(WORDINGS.stream().filter(each -> each.contains("%1")).toList(), random);
    String noDisk = pick(List.of("None", "null", "undefined", "{n}", "%%d", "2.0"), random);
    List<int[]> moves = Program.solve(disks, 1, 3);
    List<String> all =
        moves.stream().map(move -> answer.line(wording.replace("%1$s", noDisk), move)).toList();
    answer.assertVerdict(all, false);

    List<String> one =
        new ArrayList<>(moves.stream().map(move -> answer.line(wording, move)).toList());
    int at = random.nextInt(moves.size());
    one.set(at, all.get(at));
    answer.assertVerdict(one, false);
  }

  @Property(seed = "46", tries = 300, shrinking = ShrinkingMode.OFF)
  void onlyWhatFollowsTheLastAnnouncementCounts(
      @ForAll @IntRange(min = 2, max = 4) int disks, @ForAll long seed) throws IOException {
    Random random = new Random(seed);
    Answer any = randomAnswer(disks, random);
    List<String> right = any.lines(Program.solve(disks, 1, 3));
    List<String> wrong = any.lines(Program.solve(disks, 1, 2));
    String heading =
        pick(List.of("\n\n## Final Answer\n", "\nAnswer:\n", "\n**Answer**\n\n"), random);
    for (List<String> draft : List.of(right, wrong)) {
      Answer restated =
          new Answer(disks, any.pegs(), any.own(), String.join("\n", draft) + heading, "");
      restated.assertVerdict(right, true);
      restated.assertVerdict(wrong, false);
    }
  }

  private static void assertRejectedAnywhere(String extra, Answer answer) throws IOException {
    assertRejectedAt(0, extra, answer);
    assertRejectedAmongTheMoves(extra, answer);
    assertRejectedAt((1 << answer.disks()) - 1, extra, answer);
  }

  private static void assertRejectedAmongTheMoves(String extra, Answer answer) throws IOException {
    for (int at = 1; at < (1 << answer.disks()) - 1; at++) {
      assertRejectedAt(at, extra, answer);
    }
  }

  private static void assertRejectedAt(int at, String extra, Answer answer) throws IOException {
    List<String> lines = new ArrayList<>(answer.lines(Program.solve(answer.disks(), 1, 3)));
    lines.add(at, extra);
    answer.assertVerdict(lines, false);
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
