package hanoi.formats.guess;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** No pattern for forms reads a long one over and over. It counts characters read, and not time. */
class LinearPatternsTest {
  private static final List<String> SYMBOLS =
      List.of(
          "disk disks from to source steps move tower pegs small id a x N P Q - = > < → : , ( [ { | *"
              .split(" "));

  /** A text that counts how often its characters are read. */
  private static final class Counted implements CharSequence {
    private final String text;
    private long reads;

    Counted(String text) {
      this.text = text;
    }

    @Override
    public char charAt(int index) {
      reads++;
      return text.charAt(index);
    }

    @Override
    public int length() {
      return text.length();
    }

    @Override
    public CharSequence subSequence(int start, int end) {
      return text.subSequence(start, end);
    }

    @Override
    public String toString() {
      return text;
    }
  }

  static List<String> symbols() {
    return SYMBOLS;
  }

  private static long reads(String unit, int times) {
    Counted form = new Counted(" " + unit.repeat(times));
    for (Trait trait : Trait.values()) {
      trait.isIn(form);
    }
    Role.labelsIn(form);
    DiskWord.firstIn(form);
    return form.reads;
  }

  @ParameterizedTest
  @MethodSource("symbols")
  void twiceTheTokensTakeTwiceTheWork(String first) {
    for (String second : SYMBOLS) {
      String unit = first + " " + second + " ";
      assertThat((double) reads(unit, 200) / reads(unit, 100)).as(unit).isLessThan(2.2);
    }
  }
}
