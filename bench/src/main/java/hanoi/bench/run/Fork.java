package hanoi.bench.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.DataInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.format.OutputFormat;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.VerboseMode;

/**
 * A running JMH fork, seen from the race. Its {@link TurnTaker} says on a socket when it has
 * paused, and goes on when it is sent a byte.
 */
final class Fork {

  private final Measurements entrant;
  private final int patienceMillis;
  private final ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
  private final Errand<RunResult> run;
  private final List<Double> rates = new ArrayList<>();
  private Socket socket = new Socket();
  private boolean finished;

  Fork(Measurements entrant) throws IOException {
    this.entrant = entrant;
    this.patienceMillis = (int) Errand.patience(entrant.workload()).toMillis();
    server.setSoTimeout(patienceMillis);
    Options options =
        entrant
            .options()
            .addProfiler(
                TurnTaker.class, server.getLocalPort() + " " + entrant.workload().stretches())
            .build();
    // Even in silence JMH passes on what a fork prints, and our standard output is for results.
    OutputFormat nowhere =
        OutputFormatFactory.createFormatInstance(
            new PrintStream(OutputStream.nullOutputStream(), false, UTF_8), VerboseMode.SILENT);
    run =
        Errand.start(
            () -> {
              // Closing the server ends the wait for a fork that never comes.
              try (server) {
                return new Runner(options, nowhere).runSingle();
              }
            });
  }

  void awaitWarmUp() throws IOException {
    try {
      socket = server.accept();
      socket.setSoTimeout(patienceMillis);
      socket.setTcpNoDelay(true);
      DataInputStream in = new DataInputStream(socket.getInputStream());
      List<String> flags = new ArrayList<>();
      for (int count = in.readInt(); count > 0; count--) {
        flags.add(in.readUTF());
      }
      entrant.ranWith(flags);
      in.readDouble();
    } catch (IOException e) {
      throw explain(e);
    }
  }

  boolean isFinished() {
    return finished;
  }

  void takeTurn() throws IOException {
    try {
      socket.getOutputStream().write(0);
      double rate = new DataInputStream(socket.getInputStream()).readDouble();
      finished = rate == TurnTaker.FINISHED;
      if (rate > TurnTaker.UNTIMED) {
        rates.add(rate);
      }
    } catch (IOException e) {
      throw explain(e);
    }
  }

  /** Hands the results to the entrant, once the closed fork has ended. */
  void collect() throws IOException {
    entrant.add(run.await(entrant.contender(), entrant.workload()), rates);
  }

  /** A broken socket means that the fork has ended, and JMH knows why. */
  private IOException explain(IOException broken) throws IOException {
    if (broken instanceof SocketTimeoutException) {
      return Errand.hang(entrant.contender(), entrant.workload());
    }
    run.await(entrant.contender(), entrant.workload());
    return Errand.fault(entrant.contender(), entrant.workload(), "left the race early");
  }

  void close() {
    try (server) {
      socket.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
