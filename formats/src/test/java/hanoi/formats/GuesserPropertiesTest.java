package hanoi.formats;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.core.Puzzle;
import hanoi.core.Verdict;
import hanoi.core.Verdict.Kind;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class GuesserPropertiesTest {
  private static final List<String> WORDS =
      List.of(" off ", " onto ", " -> ", ", ", " ", ": ", " nach ", "到", " | ", "-", " peg ");
  private static final List<String> CLUTTER =
      List.of("", "", "Welcome!~", "=====~", "How many disks? ", "Hanoi 1.0~~");
  private static final List<String> ENDINGS =
      List.of("", "Done.", "Total moves: TOTAL", "TOTAL moves in all~Bye");

  private static <T> T pick(List<T> choices, Random random) {
    return choices.get(random.nextInt(choices.size()));
  }

  @Property(seed = "7", tries = 1500)
  void oneMistakeIsJudgedAsTheStrictCheckerJudgesIt(
      @ForAll @IntRange(min = 1, max = 6) int disks, @ForAll long seed) throws IOException {
    Random random = new Random(seed);
    String line = randomLine(disks, random);
    String pegs = pick(List.of("A,B,C", "a,b,c", "X,Y,Z", "1,2,3", "0,1,2"), random);
    String between = pick(List.of("~", "~", "~~", "~-----~", "~ok~"), random);
    Program cluttered =
        new Program(pegs, pick(CLUTTER, random), line + between, pick(ENDINGS, random));
    Puzzle puzzle = Puzzle.tower(disks);
    String right = cluttered.print(disks, Program.solve(disks, 1, 3));
    assertThat(new Guesser().examine(puzzle, Texts.stream(right)).verdict().kind())
        .as(right)
        .isEqualTo(Kind.OPTIMAL);

    List<int[]> moves = withOneMistake(disks, random);
    String wrong = cluttered.print(disks, moves);
    Finding finding = new Guesser().examine(puzzle, Texts.stream(wrong));
    assertThat(finding.verdict().accepted(false)).as(wrong).isFalse();
    if (disks >= 3 && finding.wording() != null) {
      Verdict strict =
          Format.PEG
              .layout()
              .withLine(line.formatted("{step}", "{disk}", "{from}", "{to}"))
              .withPegNames(PegNames.of(pegs.split(",")))
              .checker()
              .check(
                  puzzle, Texts.stream(new Program(pegs, "", line + "~", "").print(disks, moves)));
      // Blame needs a wording that has proved itself, and an unbroken run of moves.
      boolean unproved = strict.moves() == 0 || !between.replace("~", "").isEmpty();
      Kind kind = unproved && !strict.accepted(true) ? Kind.MALFORMED : strict.kind();
      assertThat(List.of(finding.verdict().kind(), finding.verdict().moves()))
          .as(wrong)
          .isEqualTo(List.of(kind, strict.moves()));
    }
  }

  /** Below three disks the pegs come last, since the text could be truly ambiguous. */
  private static String randomLine(int disks, Random random) {
    List<String> fields = new ArrayList<>(List.of("%3$s", "%4$s"));
    for (String other : List.of("%2$s", "%1$s")) {
      if (random.nextBoolean()) {
        fields.add(disks < 3 ? 0 : random.nextInt(fields.size() + 1), other);
      }
    }
    StringBuilder line = new StringBuilder(pick(List.of("", "Move ", "> ", "把"), random));
    for (int i = 0; i < fields.size(); i++) {
      line.append(i == 0 ? "" : pick(WORDS, random)).append(fields.get(i));
    }
    return line + pick(List.of("", "", ".", " now"), random);
  }

  private static List<int[]> withOneMistake(int disks, Random random) {
    List<int[]> moves = Program.solve(disks, 1, 3);
    int at = random.nextInt(moves.size());
    int[] move = moves.get(at);
    int from = random.nextInt(3);
    switch (random.nextInt(5)) {
      case 0 -> moves.remove(at);
      case 1 -> moves.add(at, move);
      case 2 -> moves.set(at, new int[] {move[0], move[2], move[1]});
      case 3 ->
          moves.add(
              at + random.nextInt(2),
              new int[] {
                random.nextInt(1, disks + 1), from + 1, (from + random.nextInt(1, 3)) % 3 + 1
              });
      default -> moves = Program.solve(disks, 1, 2);
    }
    return moves;
  }
}
