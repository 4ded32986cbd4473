package hanoi.cli.command;

import static hanoi.cli.args.Refusals.require;

import hanoi.cli.args.Arguments;
import hanoi.cli.args.Refusals;
import hanoi.cli.io.InputFile;
import hanoi.cli.io.Streams;
import hanoi.cli.request.Judge;
import hanoi.cli.verdict.Answers;
import hanoi.cli.verdict.Hints;
import hanoi.core.Puzzle;
import hanoi.formats.CaseFinding;
import hanoi.formats.Checker;
import hanoi.formats.Finding;
import hanoi.formats.JudgeInput;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;

/** Examines outputs for all the cases of a judge's input, for {@code hanoi check FORMAT INPUT}. */
final class JudgeExaminer implements Examiner {

  /** The input is held in memory: each output needs it, and a pipe can be read only once. */
  private static final int MOST_MEGABYTES = 16;

  private static final int MOST_BYTES = MOST_MEGABYTES << 20;

  private final Judge judge;
  private final Checker checker;
  private final boolean allowLonger;
  private final byte[] input;
  private final BigInteger shortestInAll;

  /** Reads the judge's input from a file, and refuses a bad one before any output is checked. */
  JudgeExaminer(Judge judge, String file, Arguments args, Streams streams) throws IOException {
    this.judge = judge;
    checker = judge.layout().checker();
    allowLonger = args.get(Answers.ALLOW_LONGER);
    input = read(file, streams);
    JudgeInput cases = judge.cases(new ByteArrayInputStream(input), streams::note);
    shortestInAll = Refusals.naming(InputFile.name(file), () -> countMoves(cases));
  }

  private static byte[] read(String file, Streams streams) throws IOException {
    try (InputStream in = InputFile.open(file, streams)) {
      byte[] bytes = in.readNBytes(MOST_BYTES + 1);
      String reason = "%s: a judge's input may have %s MB here; `hanoi checker` takes any size";
      require(bytes.length <= MOST_BYTES, reason, InputFile.name(file), MOST_MEGABYTES);
      return bytes;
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
    JudgeInput cases = judge.cases(new ByteArrayInputStream(input), title -> {});
    CaseFinding found = checker.examineCases(cases, answer, allowLonger);
    return new CaseFinding(
        Hints.withFlagsOfJudge(found.finding()), found.puzzle(), found.failedCase());
  }

  @Override
  public Finding unreadable(Throwable cause) {
    return Answers.unreadable(cause, shortestInAll);
  }
}
