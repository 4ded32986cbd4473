package hanoi.cli;

import hanoi.cli.io.Failure;
import hanoi.cli.io.Streams;
import hanoi.core.Puzzle;
import hanoi.core.SolverContract;
import hanoi.core.plugin.NamedSolver;
import hanoi.core.plugin.UnloadableSolverException;
import hanoi.core.plugin.WrongSolverException;
import hanoi.formats.Layout;
import hanoi.formats.Printer;
import hanoi.formats.text.Output;
import hanoi.formats.text.Words;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import org.apache.commons.lang3.StringUtils;

/**
 * Holds solvers to their contract, and compares their outputs by checksum. A solver's row names its
 * first wrong move instead, if it has one.
 *
 * @param withBlocks whether the block path can write this layout, and so takes part
 */
record Comparison(Puzzle puzzle, Layout layout, boolean withBlocks, Streams streams) {

  int run(List<NamedSolver> solvers) {
    List<String> faulty =
        solvers.stream().filter(this::breaksContract).map(NamedSolver::name).toList();
    Map<String, String> checksums = printChecksums(solvers);
    String first = solvers.get(0).name();
    List<String> differing =
        checksums.keySet().stream()
            .filter(name -> !Objects.equals(checksums.get(name), checksums.get(first)))
            .toList();
    if (!differing.isEmpty()) {
      return conclude(first + " differs from " + String.join(", ", differing), false);
    }
    return faulty.isEmpty()
        ? conclude("all " + checksums.size() + " outputs are identical", true)
        : conclude("right here, but not on every call: " + String.join(", ", faulty), false);
  }

  private int conclude(String sentence, boolean allRight) {
    streams.print(sentence + "\n");
    return allRight ? Command.DONE : Failure.NEGATIVE;
  }

  private boolean breaksContract(NamedSolver solver) {
    try {
      SolverContract.verify(SolverGuard.watch(solver, streams).solver());
      return false;
    } catch (AssertionError failure) {
      UnloadableSolverException.throwIfCauseOf(failure, solver.name());
      String reason = "breaks the contract: " + failure.getMessage();
      // A solver that hangs here would also hang its row, so the run ends now.
      if (failure.getCause() instanceof TimeoutException) {
        throw new WrongSolverException(solver.name(), reason);
      }
      streams.note("the solver " + solver.name() + " " + reason);
      return true;
    }
  }

  private Map<String, String> printChecksums(List<NamedSolver> solvers) {
    Map<String, Function<Output, Printer>> printers = new LinkedHashMap<>();
    for (NamedSolver solver : solvers) {
      printers.put(
          solver.name(),
          output -> layout.printer(output, SolverGuard.watch(solver, streams).watched()));
    }
    if (withBlocks) {
      printers.putIfAbsent("blocks", layout::printer);
    }
    int width = printers.keySet().stream().mapToInt(String::length).max().orElseThrow();
    Map<String, String> checksums = new LinkedHashMap<>();
    printers.forEach(
        (name, printer) -> {
          checksums.put(name, checksum(printer));
          streams.print(StringUtils.rightPad(name, width + 2) + checksums.get(name) + "\n");
        });
    return checksums;
  }

  private String checksum(Function<Output, Printer> printers) {
    try {
      MessageDigest digest = MessageDigest.getInstance("SHA-256");
      Printer printer = printers.apply(digest::update);
      printer.print(puzzle);
      printer.flush();
      return HexFormat.of().formatHex(digest.digest());
    } catch (WrongSolverException e) {
      return Words.escape(Failure.reason(e));
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every JDK has SHA-256", e);
    }
  }
}
