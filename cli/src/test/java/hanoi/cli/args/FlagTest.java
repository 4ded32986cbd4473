package hanoi.cli.args;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.DayOfWeek;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** One made-up command shows that everything about a flag comes from its declaration. */
class FlagTest {
  private static final Value<DayOfWeek> WEEKEND =
      Value.oneOf(List.of(DayOfWeek.SATURDAY, DayOfWeek.SUNDAY), "day");
  private static final Flag<Integer> GUESTS =
      Flag.operand("N", Value.wholeNumber(1, 9, "guests")).help("How many come.").required();
  private static final Flag<List<String>> DISHES =
      Flag.operand("DISH", Value.text()).help("What they eat.").repeatable();
  private static final Flag<List<DayOfWeek>> DAYS =
      Flag.option("day", "DAY", Value.listOf(WEEKEND))
          .help("When.")
          .orElse(List.of(DayOfWeek.SUNDAY, DayOfWeek.SATURDAY));
  private static final Flag<Double> TIP =
      Flag.option("tip", "PERCENT", Value.percent(0, 50)).letter('t').help("Extra.").orElse(10.0);
  private static final Flag<Optional<String>> ROOM =
      Flag.option("room", "NAME", Value.text()).help("Where.").optional();
  private static final Flag<Boolean> QUIET = Flag.toggle("quiet", "No music.");

  private static final Usage USAGE =
      new Usage("Books a table.")
          .takes(GUESTS, DAYS, TIP, ROOM, QUIET, DISHES)
          .notes("Closed on weekdays.")
          .examples("hanoi book 2");

  private static Arguments parse(String words) {
    return Parser.parse("book", USAGE, List.of(words.split(" "))).orElseThrow();
  }

  @Test
  void aFlagThatIsLeftOutHasItsDefault() {
    Arguments args = parse("2");
    assertThat(args.get(DAYS)).containsExactly(DayOfWeek.SUNDAY, DayOfWeek.SATURDAY);
    assertThat(args.get(TIP)).isEqualTo(10);
    assertThat(args.has(TIP)).isFalse();
    assertThat(args.get(ROOM)).isEmpty();
    assertThat(args.get(QUIET)).isFalse();
    assertThat(args.get(DISHES)).isEmpty();
  }

  @Test
  void aRepeatedListIsOneList() {
    Arguments args = parse("--day saturday 3 rice -t 2.5% --day=sunday,,saturday --quiet soup");
    assertThat(args.get(DAYS))
        .containsExactly(DayOfWeek.SATURDAY, DayOfWeek.SUNDAY, DayOfWeek.SATURDAY);
    assertThat(args.get(GUESTS)).isEqualTo(3);
    assertThat(args.get(TIP)).isEqualTo(2.5);
    assertThat(args.get(QUIET)).isTrue();
    assertThat(args.get(DISHES)).containsExactly("rice", "soup");
  }

  @Test
  void aRefusalNamesTheFlagAsItWasWritten() {
    assertThatThrownBy(() -> parse("2 --tip 51").get(TIP))
        .hasMessage("--tip: expected 0 to 50 percent, found '51'");
    assertThatThrownBy(() -> Arguments.ofRow(List.of(TIP), Map.of("tip", "x")).get(TIP))
        .hasMessage("tip: expected 0 to 50 percent, found 'x'");
  }

  @Test
  void aFlagThatTheCommandDoesNotTakeNeverReadsAsAbsent() {
    assertThatThrownBy(() -> parse("2").get(Flag.toggle("loud", "Music.")))
        .isInstanceOf(IllegalStateException.class)
        .hasMessageContaining("--loud");
  }

  @Test
  void theHelpHasEachDefaultAndChoice() {
    assertThat(Help.page("book", USAGE))
        .isEqualTo(
            """
            Books a table.
            Usage: hanoi book N [DISH...] [FLAGS]

              N                       How many come.
              [DISH...]               What they eat.
              --day DAY,...           When (default: SUNDAY,SATURDAY). Choose from SATURDAY, SUNDAY.
              -t, --tip PERCENT       Extra (default: 10).
              --room NAME             Where.
              --quiet                 No music.

            Closed on weekdays.

            Example:
              hanoi book 2
            """);
  }

  @Test
  void theCompletionHasEachFlagAndChoice() {
    assertThat(Completion.script(Map.of("book", USAGE)))
        .contains(
            "choices='--day --tip --room --quiet --help'",
            "'--day |'*) choices='SATURDAY SUNDAY'",
            "choices='book'");
  }
}
