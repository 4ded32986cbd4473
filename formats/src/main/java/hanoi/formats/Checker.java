package hanoi.formats;

import static java.math.BigInteger.ZERO;
import static java.util.Objects.requireNonNull;

import hanoi.core.IllegalMoveException;
import hanoi.core.Puzzle;
import hanoi.core.Replay;
import hanoi.core.Verdict;
import hanoi.formats.read.Answer;
import hanoi.formats.read.BadMove;
import hanoi.formats.read.Grammar;
import hanoi.formats.scan.Fault;
import hanoi.formats.scan.TextInput;
import hanoi.formats.text.BadInputException;
import hanoi.formats.text.Hint;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import java.util.OptionalLong;
import java.util.function.UnaryOperator;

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

  /**
   * Judges an answer to one puzzle.
   *
   * @param puzzle what was asked
   * @param in the answer, in UTF-8 or in UTF-16 with a byte-order mark; it is not closed
   * @return the verdict, whatever the answer holds
   * @throws IOException if the stream cannot be read
   * @throws BadInputException if the puzzle has more pegs than there are names
   */
  public Verdict check(Puzzle puzzle, InputStream in) throws IOException {
    return examine(puzzle, in).verdict();
  }

  /**
   * Judges an answer to one puzzle, and tells where it has left the disks.
   *
   * @param puzzle what was asked
   * @param in the answer, in UTF-8 or in UTF-16 with a byte-order mark; it is not closed
   * @return the verdict of {@link #check}, with the position and any hint
   * @throws IOException if the stream cannot be read
   * @throws BadInputException if the puzzle has more pegs than there are names
   */
  public Finding examine(Puzzle puzzle, InputStream in) throws IOException {
    Replay replay = replay(puzzle);
    Answer answer = open(in);
    Answer.Case only = new Answer.Case(1, puzzle, replay, false);
    try {
      answer.play(only);
      answer.requireEnd();
      return finding(replay.verdict(), replay);
    } catch (Fault fault) {
      Finding finding = findingAt(fault, only);
      if (format.hasJudge() && answer.showsSecondCase(only)) {
        return finding.withHint(new Hint.CheckCases(format.toString()));
      }
      return finding;
    }
  }

  /**
   * Judges an output for all the cases of a judge's input. Where the layout has nothing between
   * cases, each ends when its disks first stand at the goal.
   *
   * @param cases the judge's input, which is read to its end
   * @param in the output for those cases; it is not closed
   * @param allowLonger whether a case passes with more moves than it needs
   * @return the verdict on the first case that fails, or else on all of them together
   * @throws IOException if either stream cannot be read
   * @throws BadInputException if the judge's input is at fault, whatever the output's verdict
   */
  public Verdict checkCases(JudgeInput cases, InputStream in, boolean allowLonger)
      throws IOException {
    return examineCases(cases, in, allowLonger).finding().verdict();
  }

  /**
   * Judges an output as {@link #checkCases} does, and tells which case fails.
   *
   * @param cases the judge's input, which is read to its end
   * @param in the output for those cases; it is not closed
   * @param allowLonger whether a case passes with more moves than it needs
   * @return the verdict, with that case and the position reached in it
   * @throws IOException if either stream cannot be read
   * @throws BadInputException if the judge's input is at fault, whatever the output's verdict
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
      Finding found = judgeCase(answer, current);
      Verdict verdict = found.verdict();
      if (!verdict.accepted(allowLonger)) {
        cases.skipRest();
        Verdict numbered = verdict.withReason("case " + number + ": " + verdict.reason());
        return new CaseFinding(found.withVerdict(numbered), puzzle, OptionalLong.of(number));
      }
      moves += verdict.moves();
      shortest = shortest.add(verdict.shortest());
      Puzzle next = cases.next();
      if (next == null) {
        Finding finding = found.withVerdict(judgeEnd(answer, moves, shortest));
        return new CaseFinding(finding, puzzle, OptionalLong.empty());
      }
      puzzle = next;
    }
  }

  private Finding judgeCase(Answer answer, Answer.Case current) throws IOException {
    try {
      answer.play(current);
      return finding(current.replay().verdict(), current.replay());
    } catch (Fault fault) {
      return findingAt(fault, current);
    }
  }

  /** The verdict on an output whose cases have all passed, in so many moves together. */
  private static Verdict judgeEnd(Answer answer, long moves, BigInteger shortest)
      throws IOException {
    try {
      if (answer.goesOn()) {
        String reason = "comes after the end of the last case";
        throw new BadMove(answer.line(), new IllegalMoveException(moves + 1, reason));
      }
      answer.requireEnd();
      return Verdict.solved(moves, shortest);
    } catch (Fault fault) {
      return fault.verdict(moves, shortest);
    }
  }

  private Finding findingAt(Fault fault, Answer.Case failed) {
    Verdict verdict = fault.verdict(failed.replay().moves(), failed.puzzle().plan().length());
    return finding(verdict, failed.replay()).withHint(fault.hint());
  }

  private Finding finding(Verdict verdict, Replay replay) {
    return Finding.of(verdict, replay.position(), names);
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
