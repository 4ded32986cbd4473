package hanoi.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import hanoi.cli.io.Exit;
import hanoi.cli.io.Failure;
import hanoi.cli.io.SolverGuard;
import hanoi.cli.io.Streams;
import hanoi.core.SolverContract;
import hanoi.core.outside.NamedSolver;
import hanoi.core.outside.WrongSolverException;
import hanoi.formats.Format;
import hanoi.formats.Layout;
import hanoi.formats.Listing;
import hanoi.formats.Output;
import hanoi.formats.Printer;
import hanoi.formats.Words;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeoutException;
import java.util.function.BiFunction;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.time.DurationFormatUtils;
import org.apache.commons.lang3.time.StopWatch;
import org.jspecify.annotations.Nullable;

/**
 * Holds solvers to their contract, and compares their outputs in constant memory: first by checksum
 * and, only if those differ, move by move.
 *
 * @param hasLinePerMove whether the layout has one, which the block path needs to take part
 */
record Comparison(Listing listing, Layout layout, boolean hasLinePerMove, Streams streams) {

  /** A row of the comparison: a solver, or the block path. */
  private record Contender(String name, BiFunction<Layout, Output, Printer> printers) {

    /** What came before a fault is written too. */
    void print(Listing listing, Layout layout, Output output) {
      Printer printer = printers.apply(layout, output);
      try {
        printer.print(listing);
      } finally {
        printer.flush();
      }
    }
  }

  int run(List<NamedSolver> solvers) throws IOException {
    List<String> faulty =
        solvers.stream().filter(this::breaksContract).map(NamedSolver::name).toList();
    List<Contender> contenders = contenders(solvers);
    List<String> checksums = printRows(contenders);
    for (int i = 1; i < contenders.size(); i++) {
      if (!checksums.get(i).equals(checksums.get(0))) {
        streams.print(firstDifference(contenders.get(0), contenders.get(i)) + "\n");
        return Exit.NEGATIVE;
      }
    }
    if (!faulty.isEmpty()) {
      streams.print("right here, but not on every call: " + String.join(", ", faulty) + "\n");
      return Exit.NEGATIVE;
    }
    streams.print("all " + contenders.size() + " outputs are identical\n");
    return Exit.DONE;
  }

  private boolean breaksContract(NamedSolver solver) {
    try {
      SolverContract.verify(SolverGuard.enlist(solver, streams).solver());
      return false;
    } catch (AssertionError breach) {
      String deed = "breaks the contract: " + breach.getMessage();
      // A solver that hangs here would also hang its row, so the run ends now.
      if (breach.getCause() instanceof TimeoutException) {
        throw new WrongSolverException(solver.name(), deed);
      }
      streams.note("the solver " + Words.escape(solver.name() + " " + deed));
      return true;
    }
  }

  private List<Contender> contenders(List<NamedSolver> solvers) {
    List<Contender> contenders = new ArrayList<>();
    for (NamedSolver solver : solvers) {
      contenders.add(
          new Contender(
              solver.name(),
              (text, output) ->
                  text.printer(output, SolverGuard.enlist(solver, streams).watched())));
    }
    if (hasLinePerMove) {
      contenders.add(new Contender("blocks", Layout::printer));
    }
    return contenders;
  }

  /** Gives the checksums. */
  private List<String> printRows(List<Contender> contenders) {
    int width =
        contenders.stream().mapToInt(contender -> contender.name().length()).max().orElse(0);
    List<String> checksums = new ArrayList<>();
    for (Contender contender : contenders) {
      StopWatch watch = StopWatch.createStarted();
      String checksum = checksum(contender);
      String time = DurationFormatUtils.formatDuration(watch.getDuration().toMillis(), "s.SSS' s'");
      streams.print(
          "%s  %s  %s\n".formatted(StringUtils.rightPad(contender.name(), width), checksum, time));
      checksums.add(checksum);
    }
    return checksums;
  }

  private String checksum(Contender contender) {
    try {
      MessageDigest digest = MessageDigest.getInstance("SHA-256");
      contender.print(listing, layout, digest::update);
      return HexFormat.of().formatHex(digest.digest());
    } catch (WrongSolverException e) {
      streams.note("the solver " + Words.escape(Failure.reason(e)));
      return "failed";
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every JDK has SHA-256", e);
    }
  }

  private String firstDifference(Contender one, Contender other) throws IOException {
    String both = one.name() + " and " + other.name();
    try (BufferedReader ones = moves(one);
        BufferedReader others = moves(other)) {
      for (long move = 1; ; move++) {
        String line = ones.readLine();
        String otherLine = others.readLine();
        if (!Objects.equals(line, otherLine)) {
          return both
              + " first differ at move "
              + move
              + ": "
              + show(line)
              + " against "
              + show(otherLine);
        }
        if (line == null) {
          return both + " differ, but not in a move that a second run could find";
        }
      }
    }
  }

  /** A solver pushes its moves; a thread and a pipe let us pull them. Closing the pipe stops it. */
  private BufferedReader moves(Contender contender) throws IOException {
    Layout linePerMove = hasLinePerMove ? layout : Format.PEG.layout();
    Pipe pipe = Pipe.open();
    Thread player =
        new Thread(
            () -> {
              try (OutputStream out = Channels.newOutputStream(pipe.sink())) {
                contender.print(listing.bare(), linePerMove, out::write);
              } catch (IOException | UncheckedIOException | WrongSolverException done) {
                // The difference has been found, or the fault has been told.
              }
            });
    player.setDaemon(true);
    player.start();
    return new BufferedReader(Channels.newReader(pipe.source(), UTF_8));
  }

  private static String show(@Nullable String line) {
    return line == null ? "no move" : Words.quote(line.strip());
  }
}
