package hanoi.bench.race;

import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.util.List;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.profile.InternalProfiler;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.runner.IterationType;

/**
 * The race's agent inside a fork. JMH calls a profiler around every iteration, so it can make each
 * one wait for its turn, and the benchmarks need know nothing of it.
 */
public final class TurnTaker implements InternalProfiler {

  private final int port;
  private final Socket race = new Socket();
  private final WarmUp warmUp = new WarmUp();
  private int turns;

  /** JMH passes on the port on which the race listens. */
  public TurnTaker(String port) {
    this.port = Integer.parseInt(port);
  }

  @Override
  public String getDescription() {
    return "Takes turns with other forks";
  }

  @Override
  public void beforeIteration(BenchmarkParams benchmark, IterationParams iteration) {
    if (iteration.getType() == IterationType.WARMUP) {
      warmUp.endWhenSettled();
    } else {
      pause();
    }
  }

  /** After its last turn a fork waits once more, since its exit would disturb another's turn. */
  @Override
  public List<Result<?>> afterIteration(
      BenchmarkParams benchmark, IterationParams iteration, IterationResult result) {
    if (iteration.getType() == IterationType.WARMUP) {
      warmUp.stopWatching();
    } else if (++turns == iteration.getCount()) {
      pause();
    }
    return List.of();
  }

  private void pause() {
    try {
      if (!race.isConnected()) {
        join();
      }
      race.getOutputStream().write(0);
      race.getInputStream().read();
    } catch (IOException e) {
      throw new UncheckedIOException("the race has gone", e);
    }
  }

  /** Only the fork knows all its flags, since some come from the environment. */
  private void join() throws IOException {
    race.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), port));
    race.setTcpNoDelay(true);
    List<String> flags = ManagementFactory.getRuntimeMXBean().getInputArguments();
    DataOutputStream out = new DataOutputStream(race.getOutputStream());
    out.writeInt(flags.size());
    for (String flag : flags) {
      out.writeUTF(flag);
    }
  }
}
