package hanoi.bench.report;

import hanoi.bench.run.Contender;
import hanoi.bench.run.JobResult;
import hanoi.bench.run.Load;
import hanoi.bench.run.Task;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * All that a race has found, from which the report, the chart and the files are made.
 *
 * @param jobs those that have finished a round, of which there is at least one
 * @param load what other programs used of the machine, if it told
 * @param guard the baseline and its tolerance, if there is one
 */
public record Results(List<JobResult> jobs, Optional<Load> load, Optional<Guard> guard) {

  /** Whether no solver is too slow for the baseline. Without one, none is. */
  public boolean passes() {
    return verdicts().stream().allMatch(Guard.Verdict::passes);
  }

  /** Each solver against the baseline, on each job. */
  List<Guard.Verdict> verdicts() {
    return guard.stream().flatMap(given -> jobs.stream().flatMap(given::verdicts)).toList();
  }

  boolean wasTooBusy() {
    return load.filter(Load::isTooHigh).isPresent();
  }

  Optional<Contender> baseline() {
    return guard.map(Guard::baseline);
  }

  List<Ranking> rankings() {
    return jobs.stream().map(Ranking::new).toList();
  }

  /** The jobs by task, in the order of the race. */
  List<Sweep> sweeps() {
    Map<Task, List<Ranking>> byTask = new LinkedHashMap<>();
    for (Ranking ranking : rankings()) {
      byTask.computeIfAbsent(ranking.job().task(), first -> new ArrayList<>()).add(ranking);
    }
    List<Sweep> sweeps = new ArrayList<>();
    byTask.forEach(
        (task, heights) -> {
          heights.sort(Comparator.comparingInt(ranking -> ranking.job().disks()));
          sweeps.add(new Sweep(task, List.copyOf(heights)));
        });
    return sweeps;
  }
}
