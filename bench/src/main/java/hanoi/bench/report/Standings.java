package hanoi.bench.report;

import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** The scores on one job, fastest first. */
record Standings(Workload workload, List<Score> scores) {
  Standings {
    scores =
        scores.stream().sorted(Comparator.comparingDouble(score -> -score.rate().value())).toList();
  }

  List<Score> in(Contender.Role role) {
    return scores.stream().filter(score -> score.contender().role() == role).toList();
  }

  List<Score> solvers() {
    return in(Contender.Role.SOLVER);
  }

  Score best() {
    return solvers().get(0);
  }

  /** Names a winner only if it beats every other solver. */
  String conclusion() {
    List<Score> tied = solvers().stream().filter(score -> !best().beats(score)).toList();
    if (solvers().size() == 1) {
      return "One solver alone cannot be ranked; name more with --solver.";
    }
    if (tied.size() > 1) {
      return "Tie: "
          + tied.stream().map(score -> score.contender().name()).collect(joining(", "))
          + ". More --rounds would sharpen it.";
    }
    Score second = solvers().get(1);
    return String.format(
        Locale.ROOT,
        "Fastest solver: %s, %.2f times as fast as %s.",
        best().contender().name(),
        best().ratioTo(second).value(),
        second.contender().name());
  }
}
