package hanoi.bench.run;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The finished rounds of one job.
 *
 * @param spent how long they took, warm-ups included
 * @param last how long the last one took
 */
public record JobResult(
    Job job, List<Measurements> contenders, int rounds, Duration spent, Duration last) {

  JobResult plus(List<Measurements> round, Duration time) {
    Map<Contender, Measurements> all = new LinkedHashMap<>();
    Stream.concat(contenders.stream(), round.stream())
        .forEach(each -> all.merge(each.contender(), each, Measurements::plus));
    return new JobResult(job, List.copyOf(all.values()), rounds + 1, spent.plus(time), time);
  }
}
