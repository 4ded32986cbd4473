package hanoi.cli;

import static hanoi.cli.Run.hanoi;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import hanoi.cli.show.Picture;
import hanoi.core.Position;
import hanoi.formats.PegNames;
import hanoi.formats.Positions;
import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

class ShowTest {
  @Test
  void intoAPipeEachPositionStandsUnderItsMove() {
    assertThat(hanoi("show 3 --moves 4 --step --peg-names A,B,C").out())
        .isEqualTo(
            "3/7: start\n"
                + hanoi("state 3 3 --draw --peg-names A,B,C").out()
                + "\n4/7: move disk 3 from peg A to peg C\n"
                + hanoi("state 3 4 --draw --peg-names A,B,C").out());
  }

  /** The oracle is a replay, on plain stacks, of moves written out here. */
  @ParameterizedTest
  @CsvSource({
    "0, //, ''",
    "3, 321//, 13 12 32 13 21 23 13",
    "3 --pegs 4, 321///, 12 13 14 34 24",
    "4 --moves 7..9, 41/32/, 12 13 23",
    "'2 --rule cyclic --to 乙 --peg-names 甲,乙,丙', 21//, 12 23 12 31 12"
  })
  void eachDiskIsInItsPlaceAfterEachMove(String puzzle, String start, String moves)
      throws Exception {
    byte[] svg = hanoi("show " + puzzle + " --svg -").out().getBytes(UTF_8);
    Document picture =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(new ByteArrayInputStream(svg));
    List<StringBuilder> stacks = Stream.of(start.split("/", -1)).map(StringBuilder::new).toList();
    List<Element> captions = elements(picture, "animate");
    String[] route = StringUtils.split(moves);
    assertThat(captions).hasSize(route.length + 1);
    for (int made = 0; made <= route.length; made++) {
      if (made > 0) {
        StringBuilder source = stacks.get(route[made - 1].charAt(0) - '1');
        char disk = source.charAt(source.length() - 1);
        source.setLength(source.length() - 1);
        stacks.get(route[made - 1].charAt(1) - '1').append(disk);
        assertThat(captions.get(made).getParentNode().getTextContent())
            .contains("move disk " + disk);
      }
      // Just before the next move's words appear.
      double time =
          made == route.length
              ? 0.999
              : Double.parseDouble(keys(captions.get(made + 1), "keyTimes")[1]) - 1e-4;
      assertThat(captions)
          .filteredOn(caption -> valueAt(caption, time).equals("visible"))
          .containsExactly(captions.get(made));
      assertThat(stacksAt(picture, time)).isEqualTo(String.join("/", stacks));
    }
  }

  private static String stacksAt(Document picture, double time) {
    Map<String, Map<Integer, String>> byX = new LinkedHashMap<>();
    elements(picture, "text").stream()
        .filter(text -> text.getAttribute("id").startsWith("peg-"))
        .forEach(name -> byX.put(name.getAttribute("x"), new TreeMap<>(Comparator.reverseOrder())));
    for (Element motion : elements(picture, "animateTransform")) {
      String[] place = StringUtils.split(valueAt(motion, time));
      byX.get(place[0])
          .put(Integer.parseInt(place[1]), motion.getParentNode().getTextContent().strip());
    }
    // No disk floats: every stack begins at one floor, and its levels are those of the others.
    List<Integer> levels =
        byX.values().stream()
            .flatMap(stack -> stack.keySet().stream())
            .distinct()
            .sorted(Comparator.reverseOrder())
            .toList();
    byX.values()
        .forEach(
            stack ->
                assertThat(List.copyOf(stack.keySet())).isEqualTo(levels.subList(0, stack.size())));
    return byX.values().stream()
        .map(stack -> String.join("", stack.values()))
        .collect(joining("/"));
  }

  private static String valueAt(Element animation, double time) {
    long passed =
        Stream.of(keys(animation, "keyTimes"))
            .filter(key -> Double.parseDouble(key) <= time)
            .count();
    return keys(animation, "values")[(int) passed - 1];
  }

  private static String[] keys(Element animation, String attribute) {
    return StringUtils.split(animation.getAttribute(attribute), ';');
  }

  private static List<Element> elements(Document picture, String tag) {
    NodeList nodes = picture.getElementsByTagName(tag);
    return IntStream.range(0, nodes.getLength()).mapToObj(i -> (Element) nodes.item(i)).toList();
  }

  @Test
  void sixDisksAreSmallAndNeedNothingFromOutside() {
    assertThat(hanoi("show 6 --svg -").out())
        .hasSizeBetween(1000, 200_000)
        .doesNotContain("script", "href", "url(");
  }

  @Test
  void theReadmesAnimationIsCurrent() {
    assertThat(Path.of(System.getProperty("basedir", "."), "../docs/show.svg"))
        .content(UTF_8)
        .as("run: ./hanoi show 4 --svg docs/show.svg")
        .isEqualTo(hanoi("show 4 --svg -").out());
  }

  @Test
  void drawsSmallTowersToScaleAndTallOnesByNumber() {
    assertThat(Picture.draw(Positions.parse("3//2,1", 3), PegNames.of("A", "B", "C")))
        .containsExactly(
            "   |        |        |",
            "   |        |       [1]",
            "[==3==]     |      [=2=]",
            "-------  -------  -------",
            "   A        B        C");
    assertThat(Picture.draw(Position.tower(1, 3, 1), PegNames.of("左柱", "中", "C")))
        .endsWith("----  ----  ----", "左柱   中    C");
    assertThat(Picture.draw(Position.tower(1000, 3, 1), PegNames.NUMBERS))
        .contains("[1000]    |       |");
  }
}
