package hanoi.cli.command;

import hanoi.cli.args.Arguments;
import hanoi.cli.args.Refusals;
import hanoi.cli.io.InputFile;
import hanoi.cli.io.RereadableInput;
import hanoi.cli.io.Streams;
import hanoi.cli.request.Judge;
import hanoi.cli.verdict.Answers;
import hanoi.cli.verdict.Hints;
import hanoi.core.Puzzle;
import hanoi.formats.CaseFinding;
import hanoi.formats.Checker;
import hanoi.formats.Finding;
import hanoi.formats.JudgeInput;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;

/** Examines outputs for all the cases of a judge's input, for {@code hanoi check FORMAT INPUT}. */
final class JudgeExaminer implements Examiner {

  private final Judge judge;
  private final Checker checker;
  private final boolean allowLonger;
  private final RereadableInput input;
  private final BigInteger shortestInAll;

  /** Reads the judge's input from a file, and refuses a bad one before any output is checked. */
  JudgeExaminer(Judge judge, String file, Arguments args, Streams streams) throws IOException {
    this.judge = judge;
    checker = judge.layout().checker();
    allowLonger = args.get(Answers.ALLOW_LONGER);
    input = RereadableInput.of(file, streams);
    try (InputStream in = input.open()) {
      JudgeInput cases = judge.cases(in, streams::note);
      shortestInAll = Refusals.naming(InputFile.name(file), () -> countMoves(cases));
    }
  }

  private static BigInteger countMoves(JudgeInput cases) throws IOException {
    BigInteger moves = BigInteger.ZERO;
    for (Puzzle puzzle = cases.next(); puzzle != null; puzzle = cases.next()) {
      moves = moves.add(puzzle.plan().length());
    }
    return moves;
  }

  @Override
  public CaseFinding examine(InputStream answer) throws IOException {
    try (InputStream in = input.open()) {
      CaseFinding found = checker.examineCases(judge.cases(in, title -> {}), answer, allowLonger);
      return new CaseFinding(
          Hints.withFlagsOfJudge(found.finding()), found.puzzle(), found.failedCase());
    }
  }

  @Override
  public Finding unreadable(Throwable cause) {
    return Answers.unreadable(cause, shortestInAll);
  }
}
