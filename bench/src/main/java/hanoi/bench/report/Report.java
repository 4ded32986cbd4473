package hanoi.bench.report;

import static hanoi.bench.report.Markdown.code;

import hanoi.bench.run.Contender;
import hanoi.bench.run.Task;
import hanoi.bench.run.Work;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A race as Markdown: a section for each task, how it was measured, and a baseline's verdicts. */
public final class Report {
  private final Results results;
  private final Markdown text = new Markdown();

  private Report(Results results) {
    this.results = results;
  }

  /** The report of a race that has ended. */
  public static String of(Results results) {
    Report report = new Report(results);
    report.addFigures();
    report.addVerdicts();
    return report.text.toString();
  }

  /** The report of a race that was cut short, which is too early for a baseline's verdicts. */
  public static String ofUnfinished(Results results) {
    Report report = new Report(results);
    report.text.paragraph("The race was cut short. These are its finished rounds.");
    report.addFigures();
    return report.text.toString();
  }

  private void addFigures() {
    results.sweeps().forEach(this::addSection);
    Footer.add(results, text);
  }

  private void addSection(Sweep sweep) {
    text.heading(sweep.title());
    text.table(speeds(sweep));
    if (sweep.task() instanceof Task.Writing) {
      text.paragraph(yardsticks(sweep) + " " + bytesPerMove(sweep));
    }
    if (sweep.solvers().size() > 1) {
      text.table(ratios(sweep, results.baseline().orElse(sweep.rankedSolvers().get(0))));
    }
    text.paragraph(Conclusion.of(sweep));
  }

  private static MarkdownTable speeds(Sweep sweep) {
    List<String> labels = new ArrayList<>(names(sweep.contenders()));
    labels.add("rounds");
    MarkdownTable table = new MarkdownTable("million moves/s", labels);
    for (Ranking height : sweep.heights()) {
      List<String> figures = new ArrayList<>();
      sweep.contenders().forEach(contender -> figures.add(Figures.speed(height.speed(contender))));
      figures.add(Integer.toString(height.result().rounds()));
      table.addColumn(Figures.height(height), figures);
    }
    return table;
  }

  private static MarkdownTable ratios(Sweep sweep, Contender reference) {
    List<Contender> solvers = sweep.solvers();
    MarkdownTable table = new MarkdownTable("ratio to " + code(reference.name()), names(solvers));
    for (Ranking height : sweep.heights()) {
      table.addColumn(
          Figures.height(height),
          solvers.stream().map(solver -> Figures.ratio(height.ratio(solver, reference))).toList());
    }
    if (sweep.heights().size() > 1) {
      table.addColumn(
          "all heights",
          solvers.stream().map(solver -> Figures.ratio(sweep.ratio(solver, reference))).toList());
    }
    return table;
  }

  /** Sets the block path and the textbook program against the best solver. */
  private static String yardsticks(Sweep sweep) {
    Contender best = sweep.rankedSolvers().get(0);
    List<String> clauses = new ArrayList<>();
    for (Contender other : sweep.contenders()) {
      if (other instanceof Contender.BlockPath) {
        clauses.add(timesAsFast(sweep, other, best));
      } else if (other instanceof Contender.TextbookProgram) {
        clauses.add(timesAsFast(sweep, best, other));
      }
    }
    return sweep.extent() + ", " + String.join(", and ", clauses) + ".";
  }

  private static String timesAsFast(Sweep sweep, Contender one, Contender other) {
    String times = Figures.number(sweep.ratio(one, other).value());
    return "%s is %s times as fast as %s".formatted(code(one.name()), times, code(other.name()));
  }

  /** Lets a reader turn moves into bytes. */
  private static String bytesPerMove(Sweep sweep) {
    Ranking tallest = sweep.heights().get(sweep.heights().size() - 1);
    Work work = tallest.measurements(sweep.solvers().get(0)).total();
    double bytes = work.bytes() / work.towers() / tallest.job().moves();
    return "A move takes %s bytes at %s."
        .formatted(Figures.number(bytes, 0), Figures.height(tallest));
  }

  private void addVerdicts() {
    Optional<Contender> baseline = results.baseline();
    if (baseline.isPresent()) {
      text.heading("Against the baseline, " + code(baseline.get().name()));
      text.bullets(results.verdicts().stream().map(Guard.Verdict::sentence).toList());
    }
  }

  private static List<String> names(List<Contender> contenders) {
    return contenders.stream().map(contender -> code(contender.name())).toList();
  }
}
