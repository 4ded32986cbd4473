package hanoi.bench.run;

import java.time.Duration;

/**
 * How long a race waits before it gives up. A tall tower adds to each.
 *
 * @param forStart for a fork's JVM to start
 * @param forAnswer for a contender to end a turn, or a solver its check
 */
public record Timeouts(Duration forStart, Duration forAnswer) {
  public static final Timeouts DEFAULT =
      new Timeouts(Duration.ofSeconds(30), Duration.ofSeconds(30));

  Duration of(Suspect suspect) {
    return suspect.equals(Suspect.STARTING_JVM) ? forStart : forAnswer;
  }
}
