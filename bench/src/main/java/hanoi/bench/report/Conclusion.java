package hanoi.bench.report;

import static hanoi.bench.report.Markdown.code;

import hanoi.bench.run.Contender;
import java.util.ArrayList;
import java.util.List;

/** Says which solver is fastest at a task. It names one only if that beats every other. */
final class Conclusion {
  private Conclusion() {}

  /** The conclusion, as a paragraph of Markdown. */
  static String of(Sweep sweep) {
    List<Contender> ranked = sweep.rankedSolvers();
    if (ranked.size() == 1) {
      return "One solver alone cannot be ranked; name more with `--solver`.";
    }
    Contender best = ranked.get(0);
    List<Contender> others = ranked.subList(1, ranked.size());
    if (!sweep.ratio(others.get(0), best).hasInterval()) {
      return "Too few rounds to rank the solvers.";
    }
    List<String> sentences = new ArrayList<>(List.of(winner(sweep, best, others)));
    for (Contender other : others) {
      List<Ranking> won =
          sweep.heights().stream()
              .filter(height -> isClearlyBelowOne(height.ratio(best, other)))
              .toList();
      if (!won.isEmpty()) {
        sentences.add(
            "At %s, %s beats %s."
                .formatted(Figures.heights(won), code(other.name()), code(best.name())));
      }
    }
    return String.join(" ", sentences);
  }

  private static String winner(Sweep sweep, Contender best, List<Contender> others) {
    String where = sweep.extent();
    List<String> tied = new ArrayList<>(List.of(code(best.name())));
    for (Contender other : others) {
      if (!isClearlyBelowOne(sweep.ratio(other, best))) {
        tied.add(code(other.name()));
      }
    }
    if (tied.size() > 1) {
      return "**%s, %s are tied.** More `--rounds` may part them."
          .formatted(where, Figures.list(tied));
    }
    Contender second = others.get(0);
    return "**%s, %s is the fastest solver,** %s times as fast as %s."
        .formatted(
            where,
            code(best.name()),
            Figures.ratioWithEnds(sweep.ratio(best, second)),
            code(second.name()));
  }

  private static boolean isClearlyBelowOne(Estimate ratio) {
    return ratio.high() < 1;
  }
}
