package hanoi.formats;

import static java.math.BigInteger.ZERO;
import static java.util.Objects.requireNonNull;

import hanoi.core.IllegalMoveException;
import hanoi.core.Puzzle;
import hanoi.core.Replay;
import hanoi.core.Verdict;
import hanoi.formats.read.Answer;
import hanoi.formats.read.Faults;
import hanoi.formats.read.Grammar;
import hanoi.formats.scan.BadLine;
import hanoi.formats.scan.TextInput;
import hanoi.formats.text.BadInputException;
import hanoi.formats.text.Hint;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import java.util.OptionalLong;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Replays answers under the rules, so it accepts any shortest solution. Whatever an answer holds
 * gets a verdict in bounded memory; the first bad line decides. A checker is safe to share.
 */
public final class Checker {
  private final Format format;
  private final Grammar grammar;
  private final PegNames names;

  Checker(Format format, Grammar grammar, PegNames names) {
    this.format = format;
    this.grammar = grammar;
    this.names = names;
  }

  /** The verdict on an answer to one puzzle. */
  public Verdict check(Puzzle puzzle, InputStream in) throws IOException {
    return examine(puzzle, in).verdict();
  }

  /** The verdict on an answer to one puzzle, with the position that the answer has reached. */
  public Finding examine(Puzzle puzzle, InputStream in) throws IOException {
    Replay replay = replay(puzzle);
    Answer answer = open(in);
    Answer.Case only = new Answer.Case(1, puzzle, replay, false);
    try {
      answer.play(only);
      answer.requireEnd();
      return finding(replay.verdict(), replay, null);
    } catch (IllegalMoveException | BadLine e) {
      Verdict verdict = Faults.verdict(e, answer.line(), replay.moves(), puzzle.plan().length());
      boolean several = format.hasJudge() && answer.showsSecondCase(only);
      return finding(
          verdict, replay, several ? new Hint.CheckCases(format.toString()) : Faults.hint(e));
    }
  }

  /**
   * The verdict on the first case that fails, or on all of them together. Where the layout has
   * nothing between cases, each ends when its disks first stand at the goal.
   *
   * @throws BadInputException if the judge's input is at fault, whatever the answer's verdict
   */
  public Verdict checkCases(JudgeInput cases, InputStream in, boolean allowLonger)
      throws IOException {
    return examineCases(cases, in, allowLonger).finding().verdict();
  }

  /**
   * The verdict of {@link #checkCases}, with the case that fails and the position reached in it.
   *
   * @param cases the judge's input, which is read to its end
   * @param in the output for those cases
   * @param allowLonger whether a case passes with more moves than it needs
   * @throws BadInputException if the judge's input is at fault, whatever the answer's verdict
   */
  public CaseFinding examineCases(JudgeInput cases, InputStream in, boolean allowLonger)
      throws IOException {
    Answer answer = open(in);
    long moves = 0;
    BigInteger shortest = ZERO;
    // An input without a case is refused.
    Puzzle puzzle = requireNonNull(cases.next());
    for (long number = 1; ; number++) {
      Answer.Case current = new Answer.Case(number, puzzle, replay(puzzle), true);
      Judgement judgement = judgeCase(answer, current);
      Verdict verdict = judgement.verdict();
      if (!verdict.accepted(allowLonger)) {
        cases.skipRest();
        Verdict numbered = verdict.withReason("case " + number + ": " + verdict.reason());
        Finding finding = finding(numbered, current.replay(), judgement.hint());
        return new CaseFinding(finding, puzzle, OptionalLong.of(number));
      }
      moves += verdict.moves();
      shortest = shortest.add(verdict.shortest());
      Puzzle next = cases.next();
      if (next == null) {
        Finding finding = finding(judgeEnd(answer, moves, shortest), current.replay(), null);
        return new CaseFinding(finding, puzzle, OptionalLong.empty());
      }
      puzzle = next;
    }
  }

  /** A verdict on one case, and what may help to read that case. */
  private record Judgement(Verdict verdict, @Nullable Hint hint) {}

  private static Judgement judgeCase(Answer answer, Answer.Case current) throws IOException {
    try {
      answer.play(current);
      return new Judgement(current.replay().verdict(), null);
    } catch (IllegalMoveException | BadLine e) {
      BigInteger shortest = current.puzzle().plan().length();
      Verdict verdict = Faults.verdict(e, answer.line(), current.replay().moves(), shortest);
      return new Judgement(verdict, Faults.hint(e));
    }
  }

  /** The verdict on an output whose cases have all passed, in so many moves together. */
  private static Verdict judgeEnd(Answer answer, long moves, BigInteger shortest)
      throws IOException {
    try {
      if (answer.goesOn()) {
        throw new IllegalMoveException(moves + 1, "comes after the end of the last case");
      }
      answer.requireEnd();
      return Verdict.solved(moves, shortest);
    } catch (IllegalMoveException | BadLine e) {
      return Faults.verdict(e, answer.line(), moves, shortest);
    }
  }

  private Finding finding(Verdict verdict, Replay replay, @Nullable Hint hint) {
    return new Finding(verdict, replay.position(), names, null, 0, hint);
  }

  private Replay replay(Puzzle puzzle) {
    names.requireAtLeast(puzzle.start().pegs());
    return new Replay(puzzle, names::name);
  }

  private Answer open(InputStream in) {
    UnaryOperator<String> lookalike = line -> Lookalike.hint(line, format);
    return format.syntax().reader(new TextInput(in), grammar, names.alphabet(), lookalike);
  }
}
