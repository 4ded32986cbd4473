package hanoi.formats;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.core.Position;
import hanoi.core.Puzzle;
import hanoi.core.Rule;
import hanoi.core.Verdict;
import hanoi.formats.text.BadInputException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Whatever we write, we can guess. */
class GuesserRoundTripTest {

  private static final Set<Format> FORMATS = EnumSet.complementOf(EnumSet.of(Format.BOARD));

  private static final List<String> NAMES =
      List.of(
          "A", "b", "C", "a", "x", "Ａ", "Ｄ", "ｅ", "１", "0", "2", "3", "01", "10", "甲", "甲乙", "Ærø",
          "left", "b_2", "_", "1a", "from", "to", "via", "src", "target", "disk", "peg", "move",
          "plate", "any", "٣");

  private static void assertGuessed(
      Puzzle puzzle, @Nullable PegNames names, Collection<Format> formats) throws IOException {
    Guesser guesser = names == null ? new Guesser() : new Guesser().withPegNames(names);
    for (Format format : formats) {
      String text =
          Texts.print(
              names == null ? format.layout() : format.layout().withPegNames(names),
              Listing.of(puzzle));
      Finding finding = guesser.examine(puzzle, Texts.stream(text));
      assertThat(finding.verdict().kind())
          .as(
              "%s to %s on %s%n%s%s",
              puzzle.start(), puzzle.goal(), finding.names().list(3), text, Summary.of(finding))
          .isEqualTo(Verdict.Kind.OPTIMAL);
    }
  }

  /** The position whose disks' pegs are the digits of a number. */
  private static Position position(int disks, int pegs, int number) {
    List<List<Integer>> stacks =
        Stream.<List<Integer>>generate(ArrayList::new).limit(pegs).toList();
    for (int disk = disks, rest = number; disk >= 1; disk--, rest /= pegs) {
      stacks.get(rest % pegs).add(disk);
    }
    return Position.of(disks, stacks);
  }

  @ParameterizedTest
  @CsvSource({"3, 0", "3, 1", "3, 2", "3, 3", "4, 1", "4, 2"})
  void betweenAllPositionsOfAFewDisks(int pegs, int disks) throws IOException {
    int positions = (int) Math.pow(pegs, disks);
    for (int pair = 0; pair < positions * positions; pair++) {
      assertGuessed(
          Puzzle.between(
              position(disks, pegs, pair / positions), position(disks, pegs, pair % positions)),
          null,
          FORMATS);
    }
  }

  @Property(seed = "21", tries = 1500, shrinking = ShrinkingMode.OFF)
  void anyPuzzleWithAnyNames(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    int disks = random.nextInt(1, 5);
    int pegs = random.nextInt(3, 5);
    int from = random.nextInt(3);
    Puzzle puzzle =
        pegs == 3 && random.nextInt(4) == 0
            ? Puzzle.tower(
                disks,
                from + 1,
                (from + random.nextInt(1, 3)) % 3 + 1,
                random.nextBoolean() ? Rule.ADJACENT : Rule.CYCLIC)
            : Puzzle.between(
                position(disks, pegs, random.nextInt(256)),
                position(disks, pegs, random.nextInt(256)));
    assertGuessed(puzzle, random.nextBoolean() ? null : randomNames(pegs, random), FORMATS);
  }

  private static PegNames randomNames(int pegs, Random random) {
    List<String> names = new ArrayList<>(NAMES);
    Collections.shuffle(names, random);
    try {
      return PegNames.of(names.subList(0, pegs).toArray(String[]::new));
    } catch (BadInputException twoAreAlike) {
      return randomNames(pegs, random);
    }
  }
}
