package hanoi.bench.report;

import hanoi.bench.Sink;
import hanoi.bench.run.Contender;
import hanoi.bench.run.Job;
import hanoi.bench.run.JobResult;
import hanoi.bench.run.Jvm;
import hanoi.bench.run.Measurements;
import hanoi.bench.run.Task;
import hanoi.bench.run.Work;
import hanoi.formats.Format;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.function.DoubleSupplier;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.IterationResultMetaData;
import org.openjdk.jmh.results.ResultRole;
import org.openjdk.jmh.results.ThroughputResult;
import org.openjdk.jmh.runner.IterationType;
import org.openjdk.jmh.runner.WorkloadParams;
import org.openjdk.jmh.runner.options.TimeValue;

/** Races whose true figures are known. */
final class MadeUp {

  static final Job PEG = new Job(new Task.Writing(Format.PEG, Sink.MEMORY), 20);
  static final int TURNS = 64;

  private static final int ROUNDS = 10;
  private static final IterationParams ITERATIONS =
      new IterationParams(IterationType.MEASUREMENT, TURNS, TimeValue.milliseconds(5), 1);
  private static final BenchmarkParams BENCHMARK =
      new BenchmarkParams(
          "Made.up",
          "",
          true,
          1,
          new int[] {1},
          List.of(),
          1,
          0,
          ITERATIONS,
          ITERATIONS,
          Mode.Throughput,
          new WorkloadParams(),
          TimeUnit.SECONDS,
          1,
          "java",
          List.of(),
          "17",
          "VM",
          "17",
          "1.37",
          TimeValue.NONE);

  private MadeUp() {}

  static Contender solver(String name) {
    return new Contender.BuiltInSolver(name, name, Jvm.THIS);
  }

  /** One tower in so many seconds, as JMH reports it. */
  private static Work tower(double seconds) {
    IterationResult iteration =
        new IterationResult(BENCHMARK, ITERATIONS, new IterationResultMetaData(1, 1));
    long nanos = Math.round(seconds * 1e9);
    iteration.addResult(new ThroughputResult(ResultRole.PRIMARY, "", 1, nanos, TimeUnit.SECONDS));
    iteration.addResult(
        new ThroughputResult(
            ResultRole.SECONDARY, "bytes", 32.0 * PEG.moves(), nanos, TimeUnit.SECONDS));
    return Work.of(iteration);
  }

  /** A tower a turn, whose seconds are a function of its number, from 1 on through all rounds. */
  static Measurements towers(String name, IntToDoubleFunction seconds) {
    List<Work> towers =
        IntStream.rangeClosed(1, ROUNDS * TURNS)
            .mapToDouble(seconds)
            .mapToObj(MadeUp::tower)
            .toList();
    List<Work> rounds =
        IntStream.range(0, ROUNDS)
            .mapToObj(round -> Work.sum(towers.subList(round * TURNS, (round + 1) * TURNS)))
            .toList();
    return new Measurements(solver(name), rounds, BENCHMARK, List.of());
  }

  /** A round of one second for each speed, in millions of moves per second. */
  static Measurements rounds(Contender contender, double... speeds) {
    return rounds(PEG, contender, speeds);
  }

  static Measurements rounds(Job job, Contender contender, double... speeds) {
    List<Work> rounds =
        DoubleStream.of(speeds)
            .mapToObj(speed -> new Work(speed * 1e6 / job.moves(), speed * 32e6, 1))
            .toList();
    return new Measurements(
        contender, rounds, BENCHMARK, List.of("-DcompilerBlackholesEnabled=true"));
  }

  static JobResult result(Measurements... contenders) {
    return result(PEG, List.of(contenders));
  }

  static JobResult result(Job job, List<Measurements> contenders) {
    int rounds = contenders.get(0).rounds().size();
    return new JobResult(job, contenders, rounds, Duration.ZERO, Duration.ZERO);
  }

  /** Three rounds of {@code peg}, in each of which each contender has its one speed. */
  static JobResult steady(int disks, List<Contender> contenders, double... speeds) {
    Job job = new Job(PEG.task(), disks);
    return result(
        job,
        IntStream.range(0, speeds.length)
            .mapToObj(i -> rounds(job, contenders.get(i), speeds[i], speeds[i], speeds[i]))
            .toList());
  }

  static Results results(JobResult... jobs) {
    return new Results(List.of(jobs), Optional.empty(), Optional.empty());
  }

  static Results against(String baseline, JobResult... jobs) {
    return new Results(
        List.of(jobs), Optional.empty(), Optional.of(new Guard(solver(baseline), 5)));
  }

  static Sweep sweep(JobResult... heights) {
    return results(heights).sweeps().get(0);
  }

  /**
   * Gray against stack. The machine's speed swings threefold from turn to turn and twofold from
   * round to round, and each turn has 4% of noise.
   */
  static JobResult noisy(
      long seed, ToDoubleFunction<Random> grayFork, ToDoubleFunction<Random> stackFork) {
    Random random = new Random(seed);
    double[] ofRound = random.doubles(ROUNDS, 1, 2).toArray();
    double[] ofTurn = random.doubles(ROUNDS * TURNS, 50, 150).toArray();
    IntToDoubleFunction machine = turn -> ofRound[turn / TURNS] * ofTurn[turn];
    return result(
        noisy("stack", machine, () -> stackFork.applyAsDouble(random), random),
        noisy("gray", machine, () -> grayFork.applyAsDouble(random), random));
  }

  private static Measurements noisy(
      String name, IntToDoubleFunction machine, DoubleSupplier fork, Random random) {
    double[] forks = DoubleStream.generate(fork).limit(ROUNDS).toArray();
    return towers(
        name,
        tower -> {
          double speed = machine.applyAsDouble(tower - 1) * forks[(tower - 1) / TURNS];
          return (1 + 0.04 * random.nextGaussian()) / speed;
        });
  }

  static Stream<JobResult> noisyRaces(int count, double speedOfGray) {
    return IntStream.range(0, count).mapToObj(seed -> noisy(seed, any -> speedOfGray, any -> 1));
  }
}
