package hanoi.bench.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class LoadTest {
  @Test
  void oneBusyMomentDoesNotSpoilARace() {
    Load mean = Load.mean(List.of(new Load(2, 2), new Load(0, 2), new Load(1, 2))).orElseThrow();
    assertThat(mean).isEqualTo(new Load(1, 2));
    assertThat(mean.isTooHigh()).isFalse();
    assertThat(Load.mean(List.of())).isEmpty();
  }
}
