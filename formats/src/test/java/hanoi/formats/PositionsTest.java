package hanoi.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import hanoi.core.Position;
import java.io.IOException;
import java.io.InputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class PositionsTest {
  @ParameterizedTest
  @EnumSource
  void readsAFileHoweverItWasSaved(Saved saved) throws IOException {
    for (InputStream in : saved.streams("3 /\n/ 2, 1\n")) {
      assertThat(Positions.read(in, 3, 3)).hasToString("3//2,1");
    }
  }

  @Test
  void commasNeverGroupThousands() {
    Position tower = Position.tower(100_000, 3, 2);
    assertThat(Positions.parse(tower.toString(), 100_000)).isEqualTo(tower);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      3//1        | disk 2 is missing
      3,2/2/1     | disk 2 is repeated
      3,2,1,1,1,1 | disk 1 is repeated
      1,2//3      | disk 2 lies on the smaller disk 1
      4,3,2,1//   | expected a disk from 1 to 3, found '4'
      2,1,0//     | no disk 0
      3,2,1       | expected 3 pegs
      3/2/1/      | expected 3 pegs
      """)
  void refusesWithTheCause(String notation, String message) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Positions.parse(notation, 3))
        .withMessageContaining(message);
  }
}
