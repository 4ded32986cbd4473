package hanoi.bench.run;

import hanoi.bench.Stretches;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.profile.InternalProfiler;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.runner.IterationType;

/**
 * The race's agent inside a fork. JMH calls a profiler around every iteration, so it can make each
 * one wait for its turn; in a tall tower, it also waits after each of the {@link Stretches}.
 * Whenever it pauses, it sends the towers per second of the turn that has ended.
 */
public final class TurnTaker implements InternalProfiler {

  /** Sent in place of a rate, after a turn that does not count and after the last. */
  static final double UNTIMED = 0;

  static final double FINISHED = -1;

  private final int port;
  private final int stretches;
  private final Socket race = new Socket();
  private final WarmUp warmUp = new WarmUp();
  private int iterations;
  private double lastRate = UNTIMED;
  private long resumed;

  /** JMH passes on the port on which the race listens, and the stretches of a tower. */
  public TurnTaker(String settings) {
    port = Integer.parseInt(StringUtils.substringBefore(settings, ' '));
    stretches = Integer.parseInt(StringUtils.substringAfter(settings, ' '));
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

      Stretches.listen(() -> pause(1e9 / stretches / (System.nanoTime() - resumed)));
      pause(lastRate);
    }
  }

  /** After its last turn a fork still waits, since its exit would disturb another's turn. */
  @Override
  public List<Result<?>> afterIteration(
      BenchmarkParams benchmark, IterationParams iteration, IterationResult result) {
    if (iteration.getType() == IterationType.WARMUP) {
      warmUp.stopWatching();
    } else {
      // JMH's clock runs on through the pauses within a tower.
      boolean timed = stretches == 1 && !result.getRawPrimaryResults().isEmpty();
      lastRate = timed ? result.getPrimaryResult().getScore() : UNTIMED;
      if (++iterations == iteration.getCount()) {
        pause(lastRate);
        pause(FINISHED);
      }
    }
    return List.of();
  }

  private void pause(double rate) {
    try {
      if (!race.isConnected()) {
        join();
      }
      race.getOutputStream().write(ByteBuffer.allocate(Double.BYTES).putDouble(rate).array());
      race.getInputStream().read();
      resumed = System.nanoTime();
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
