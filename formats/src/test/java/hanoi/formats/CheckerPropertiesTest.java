package hanoi.formats;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import hanoi.core.Puzzle;
import hanoi.core.Solvers;
import hanoi.core.Verdict;
import hanoi.core.Verdict.Kind;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class CheckerPropertiesTest {
  private static final PegNames NAMES = PegNames.of("甲", "b", "Ærø", "0", "b_2");

  @Property(seed = "5", tries = 60)
  void whateverIsPrintedIsOptimal(@ForAll @IntRange(max = 10) int disks, @ForAll long seed)
      throws IOException {
    Puzzle puzzle = Texts.randomPuzzle(disks, new Random(seed));
    List<Layout> layouts = new ArrayList<>();
    EnumSet.complementOf(EnumSet.of(Format.BOARD)).forEach(format -> layouts.add(format.layout()));
    layouts.add(
        Format.PEG.layout().withLine("将{disk}号盘从{from}移到{to}。").withAfter("{moves} (of {disks})."));
    layouts.add(
        Format.CSES.layout().withLine("{from}-->{to} [{to}]*").withAfter("{disks} {moves}"));
    for (Layout numbered : layouts) {
      for (Layout layout : List.of(numbered, numbered.withPegNames(NAMES))) {
        Verdict verdict =
            layout.checker().check(puzzle, Texts.stream(Texts.print(layout, Listing.of(puzzle))));
        assertThat(verdict.kind()).as("%s", verdict).isEqualTo(Kind.OPTIMAL);
        assertThat(puzzle.plan().length()).isEqualTo(verdict.moves());
      }
    }
  }

  @Property(seed = "6", tries = 1000)
  void oneRandomChangeIsJudgedAsASimpleReplayJudgesIt(
      @ForAll @IntRange(min = 1, max = 5) int disks, @ForAll boolean json, @ForAll long seed)
      throws IOException {
    Random random = new Random(seed);
    List<int[]> moves = new ArrayList<>();
    Solvers.GRAY.solve(disks, 1, 2, 3, (disk, from, to) -> moves.add(new int[] {disk, from, to}));
    int at = random.nextInt(moves.size());
    int[] move = moves.get(at);
    switch (random.nextInt(5)) {
      case 0 -> moves.remove(at);
      case 1 ->
          moves.add(
              at,
              new int[] {random.nextInt(1, disks + 1), random.nextInt(1, 4), random.nextInt(1, 4)});
      case 2 -> moves.addAll(at, List.of(move, new int[] {move[0], move[2], move[1]}));
      case 3 -> Collections.swap(moves, at, random.nextInt(moves.size()));
      default -> move[random.nextInt(3)] = random.nextInt(5);
    }
    String line = json ? "[%d,%d,%d],\n" : "move disk %d from peg %d to peg %d\n";
    String text =
        moves.stream()
            .map(m -> line.formatted(m[0], m[1], m[2]))
            .collect(joining("", json ? "[" : "", json ? "]" : ""));

    Verdict verdict =
        (json ? Format.JSON : Format.PEG)
            .layout()
            .checker()
            .check(Puzzle.tower(disks), Texts.stream(text));

    Outcome expected = replay(disks, moves);
    assertThat(new Outcome(verdict.kind(), verdict.moves())).isEqualTo(expected);
    assertThat(verdict.line())
        .isEqualTo(expected.kind() == Kind.ILLEGAL ? expected.legalMoves() + 1 : 0);
  }

  private record Outcome(Kind kind, long legalMoves) {}

  private static Outcome replay(int disks, List<int[]> moves) {
    List<Integer> pegOfDisk = new ArrayList<>(Collections.nCopies(disks, 1));
    for (int made = 0; made < moves.size(); made++) {
      int disk = moves.get(made)[0];
      int to = moves.get(made)[2];
      if (disk < 1
          || to < 1
          || to > 3
          || pegOfDisk.indexOf(moves.get(made)[1]) != disk - 1
          || pegOfDisk.subList(0, disk).contains(to)) {
        return new Outcome(Kind.ILLEGAL, made);
      }
      pegOfDisk.set(disk - 1, to);
    }
    Kind solved = moves.size() < 1 << disks ? Kind.OPTIMAL : Kind.LONGER;
    return new Outcome(
        Set.copyOf(pegOfDisk).equals(Set.of(3)) ? solved : Kind.UNFINISHED, moves.size());
  }
}
