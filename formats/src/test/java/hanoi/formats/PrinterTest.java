package hanoi.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hanoi.core.Puzzle;
import hanoi.core.Rule;
import hanoi.core.Solver;
import hanoi.core.Solvers;
import hanoi.formats.text.Output;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.StringReader;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.ObjectMapper;

class PrinterTest {
  private static final Listing TWO_DISKS = Listing.of(Puzzle.tower(2));

  /** The padding shifts lines across the buffer's end, and changes how tall a block can be. */
  @Property(seed = "2", tries = 120)
  void blocksGiveASolversOwnBytes(
      @ForAll @IntRange(max = 120) int padding, @ForAll Solvers solver, @ForAll long seed) {
    Random random = new Random(seed);
    String filler = "é".repeat(padding);
    Layout layout = Format.PEG.layout().withLine("{disk}" + filler + "{from}>{to}");
    int tallestBlock = 31 - Integer.numberOfLeadingZeros(512 * 1024 / (2 * padding + 6));
    Listing[] cases = new Listing[3];
    Arrays.setAll(
        cases, i -> Listing.of(Texts.randomPuzzle(tallestBlock + random.nextInt(-4, 3), random)));
    StringBuilder expected = new StringBuilder();
    for (Listing listing : cases) {
      listing.plan.play(
          solver, (disk, from, to) -> expected.append(disk + filler + from + ">" + to + "\n"));
    }

    assertThat(Texts.print(layout, cases).contentEquals(expected)).isTrue();
    assertThat(Texts.print(out -> layout.printer(out, solver), cases).contentEquals(expected))
        .isTrue();
  }

  @Property(seed = "3", tries = 150)
  void aWindowIsTheSameLinesOfTheFullOutput(
      @ForAll @IntRange(max = 15) int disks, @ForAll long seed) {
    Random random = new Random(seed);
    Listing whole = Listing.of(Texts.randomPuzzle(disks, random));
    List<String> lines = Texts.print(Format.PEG.layout(), whole).lines().toList();
    int last = random.nextInt(lines.size() + 1);
    int skipped = random.nextInt(last + 1);

    Listing window = whole.window(BigInteger.valueOf(skipped + 1), BigInteger.valueOf(last));

    assertThat(Texts.print(Format.PEG.layout(), window).lines().toList())
        .isEqualTo(lines.subList(skipped, last));
  }

  @Property(seed = "4", tries = 200)
  void shardsJoinUpInEveryLayout(
      @ForAll @IntRange(max = 7) int disks,
      @ForAll @IntRange(min = 1, max = 20) int shards,
      @ForAll long seed) {
    Listing whole = Listing.of(Texts.randomPuzzle(disks, new Random(seed)));
    for (Format format : EnumSet.complementOf(EnumSet.of(Format.BOARD))) {
      String joined =
          IntStream.rangeClosed(1, shards)
              .mapToObj(index -> Texts.print(format.layout(), whole.shard(index + "/" + shards)))
              .collect(joining());
      assertThat(joined).isEqualTo(Texts.print(format.layout(), whole));
    }
  }

  @Test
  void windowsCountTheirOwnMovesAndShardsRoundDown() {
    Listing seven = Listing.of(Puzzle.tower(3));
    assertThat(Texts.print(Format.CSES.layout(), seven.window("6.."))).isEqualTo("2\n2 3\n1 3\n");
    assertThat(Texts.print(Format.JSON.layout(), seven.window("4"))).isEqualTo("[\n[3,1,3]\n]\n");
    assertThat(Texts.print(Format.CSES.layout(), seven.shard("1/2")))
        .isEqualTo("7\n1 3\n1 2\n3 2\n");
    assertThat(Texts.print(Format.CSES.layout(), seven.window("2..5").shard("1/4")))
        .isEqualTo("4\n1 2\n");
  }

  @Test
  void aStepIsTheMovesNumberInTheWholeSolution() {
    Layout layout = Format.PEG.layout().withLine("{step}: {disk} ({step})");
    Listing ten = Listing.of(Puzzle.tower(10));
    assertThat(Texts.print(layout, ten).lines())
        .containsExactlyElementsOf(
            IntStream.range(1, 1024)
                .mapToObj(k -> k + ": " + (Integer.numberOfTrailingZeros(k) + 1) + " (" + k + ")")
                .toList());
    assertThat(
            Texts.print(
                layout,
                ten.window("97..").window("2..5").shard("2/2"),
                Listing.of(Puzzle.tower(1))))
        .isEqualTo("100: 3 (100)\n101: 1 (101)\n1: 1 (1)\n");
    String nines = "9".repeat(30_000);
    assertThat(
            Texts.print(
                layout.withLine("{step}"),
                Listing.of(Puzzle.tower(100_000)).window(nines + "..1" + "0".repeat(30_000))))
        .isEqualTo(nines + "\n1" + "0".repeat(30_000) + "\n");
  }

  @Test
  void blocksAreRenderedOnceForAllCases() {
    Map<byte[], byte[]> firstSeen = new IdentityHashMap<>();
    Printer printer =
        Format.PEG
            .layout()
            .printer(
                new Output() {
                  @Override
                  public void write(byte[] bytes, int offset, int length) {}

                  @Override
                  public void writeBlock(byte[] block) {
                    assertThat(
                            Arrays.equals(block, firstSeen.computeIfAbsent(block, byte[]::clone)))
                        .isTrue();
                    assertThat(block.length).isLessThanOrEqualTo(512 * 1024);
                  }
                });
    printer.print(Puzzle.tower(18));
    printer.print(Puzzle.tower(20));

    assertThat(firstSeen).hasSize(3);
    assertThat(printer.moves()).isEqualTo((1 << 18) - 1 + (1 << 20) - 1);
  }

  /** These have far more kinds of part than there is room for. */
  @Test
  void morePegsAndRulesAreBlocksTooWithinTheSameRoom() {
    for (Puzzle puzzle :
        List.of(
            Puzzle.tower(130, 4, 1, 4),
            Puzzle.tower(3000, 9, 2, 1),
            Puzzle.tower(12, 1, 3, Rule.ADJACENT),
            Puzzle.tower(13, 2, 1, Rule.CYCLIC))) {
      CRC32 expected = new CRC32();
      puzzle
          .plan()
          .forEach(
              move ->
                  expected.update(
                      ("move disk "
                              + move.disk()
                              + " from peg "
                              + move.from()
                              + " to peg "
                              + move.to()
                              + "\n")
                          .getBytes(UTF_8)));
      CRC32 actual = new CRC32();
      Map<byte[], Integer> sizes = new IdentityHashMap<>();
      Printer printer =
          Format.PEG
              .layout()
              .printer(
                  new Output() {
                    @Override
                    public void write(byte[] bytes, int offset, int length) {
                      actual.update(bytes, offset, length);
                    }

                    @Override
                    public void writeBlock(byte[] block) {
                      sizes.put(block, block.length);
                      actual.update(block);
                    }
                  });
      printer.print(puzzle);
      printer.flush();
      assertThat(actual.getValue()).isEqualTo(expected.getValue());
      assertThat(sizes.values().stream().mapToInt(size -> size).sum()).isBetween(1, 6 << 20);
    }
  }

  @Test
  void aLargeDisksNumberStandsWhereverItsFieldDoes() {
    Puzzle puzzle = Puzzle.tower(700, 12, 1, 12);
    StringBuilder expected = new StringBuilder();
    puzzle
        .plan()
        .forEach(
            move ->
                expected.append(
                    "%1$s é%2$s>%3$s %1$s\n".formatted(move.disk(), move.from(), move.to())));
    Layout layout = Format.PEG.layout().withLine("{disk} é{from}>{to} {disk}");
    assertThat(Texts.print(layout, Listing.of(puzzle))).isEqualTo(expected.toString());
  }

  @Test
  void aNamedSolverPlaysEveryMove() {
    // Every line is this solver's own, so none can have come from a block.
    Solver backward =
        (disks, from, via, to, sink) ->
            Solvers.GRAY.solve(
                disks, from, via, to, (disk, source, target) -> sink.move(disk, target, source));
    Listing tower = Listing.of(Puzzle.tower(16));
    Layout swapped = Format.CSES.layout().withLine("{to} {from}");
    assertThat(Texts.print(out -> Format.CSES.layout().printer(out, backward), tower))
        .startsWith("65535\n2 1\n3 1\n3 2\n")
        .matches(Texts.print(swapped, tower)::equals);
  }

  /** Few of these runs recur, and some differ from an earlier one only in their order. */
  @ParameterizedTest
  @ValueSource(ints = {0, 4, 5, 63, 64, 65, 20_000})
  void whateverASolverPlaysBeforeItsFaultIsWritten(int count) {
    Random random = new Random(count);
    StringBuilder expected = new StringBuilder();
    Solver erratic =
        (disks, from, via, to, sink) -> {
          for (int i = 0; i < count; i++) {
            int disk = i % 64 > 1 && random.nextInt(40) == 0 ? 20 : 1;
            expected.append("move disk ").append(disk).append(" from peg 1 to peg 2\n");
            sink.move(disk, 1, 2);
          }
          throw new IllegalStateException("fault");
        };
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Printer printer = Format.PEG.layout().printer(out::write, erratic);
    assertThatThrownBy(() -> printer.print(Puzzle.tower(20))).hasMessage("fault");
    printer.flush();
    assertThat(out.toString(UTF_8)).isEqualTo(expected.toString());
    assertThat(printer.moves()).isEqualTo(count);
  }

  @ParameterizedTest
  @EnumSource
  void leastBytesIsACloseLowerBound(Format format) {
    Listing listing = Listing.of(Puzzle.tower(10));
    int actual = Texts.print(format.layout(), listing).length();
    assertThat(
            format.layout().printer((bytes, offset, length) -> {}).leastBytesPerMove(listing)
                * 1023)
        .isBetween(actual * 3 / 4, actual);
  }

  @Test
  void templatesAreLiteralButForTheirFields() {
    Layout layout =
        Format.PLATE
            .layout()
            .withLine("%d \\n $1 {{{disk}}} {{to}} { {to}")
            .withBefore("")
            .withAfter("#{case}: {disks}, {moves}");
    assertThat(Texts.print(layout, Listing.of(Puzzle.tower(1))))
        .isEqualTo("\n%d \\n $1 {1} {to} { 3\n#1: 1, 1\n");
    assertThatThrownBy(() -> layout.withLine("{moves}"))
        .hasMessageContaining("unknown field '{moves}'");
    assertThatThrownBy(() -> layout.withAfter("x".repeat(1001)))
        .hasMessageContaining("1000 characters");
    assertThatThrownBy(() -> layout.withLine("盘".repeat(400))).hasMessageContaining("1024 bytes");
  }

  @Test
  void aRealJsonParserReadsOurOutput() throws IOException {
    Layout layout = Format.JSON.layout().withPegNames(PegNames.of("0", "01", "丙"));
    ObjectMapper json = new ObjectMapper();
    assertThat(json.readValue(Texts.print(layout, TWO_DISKS), Object.class))
        .isEqualTo(List.of(List.of(1, 0, "01"), List.of(2, 0, "丙"), List.of(1, "01", "丙")));
    assertThat(json.readValue(Texts.print(layout, Listing.of(Puzzle.tower(0))), Object.class))
        .isEqualTo(List.of());
    assertThat(json.readTree(Texts.print(layout, Listing.of(Puzzle.tower(17)))).size())
        .isEqualTo(131_071);
  }

  @Test
  void aRealCsvParserReadsOurOutput() throws IOException {
    String text =
        Texts.print(Format.CSV.layout().withPegNames(PegNames.of("A", "B", "C")), TWO_DISKS);
    assertThat(
            CSVFormat.RFC4180.builder().setHeader().get().parse(new StringReader(text)).stream()
                .map(CSVRecord::toMap))
        .containsExactly(
            Map.of("disk", "1", "from", "A", "to", "B"),
            Map.of("disk", "2", "from", "A", "to", "C"),
            Map.of("disk", "1", "from", "B", "to", "C"));
  }
}
