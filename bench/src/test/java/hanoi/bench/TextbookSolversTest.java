package hanoi.bench;

import static org.assertj.core.api.Assertions.assertThatCode;

import hanoi.core.Solver;
import hanoi.core.SolverContract;
import hanoi.core.plugin.NamedSolver;
import java.io.File;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The files in bench/solvers, each compiled as {@code --solver} compiles it. */
class TextbookSolversTest {

  static File[] sources() {
    return new File(System.getProperty("basedir"), "solvers")
        .listFiles(file -> file.getName().endsWith(".java"));
  }

  @ParameterizedTest
  @MethodSource("sources")
  void eachKeepsTheContract(File source) {
    Solver solver = NamedSolver.of(source.getPath(), "").solver();
    assertThatCode(() -> SolverContract.verify(solver)).doesNotThrowAnyException();
  }
}
