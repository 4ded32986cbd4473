package hanoi.formats;

import static java.math.BigInteger.ZERO;

import hanoi.core.IllegalMoveException;
import hanoi.core.Puzzle;
import hanoi.core.Replay;
import hanoi.core.Verdict;
import hanoi.formats.read.Answer;
import hanoi.formats.read.CsvRows;
import hanoi.formats.read.Faults;
import hanoi.formats.read.Grammar;
import hanoi.formats.read.JsonAnswer;
import hanoi.formats.read.LineAnswer;
import hanoi.formats.text.BadInputException;
import hanoi.formats.text.BadLine;
import hanoi.formats.text.TextInput;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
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

  /** The verdict on an answer to one puzzle. */
  public Verdict check(Puzzle puzzle, InputStream in) throws IOException {
    return examine(puzzle, in).verdict();
  }

  /** The same, with the position that the answer has reached. */
  public Finding examine(Puzzle puzzle, InputStream in) throws IOException {
    Replay replay = replay(puzzle);
    Answer answer = open(in);
    try {
      answer.play(new Answer.Case(1, puzzle, replay, false));
      answer.requireEnd();
      return new Finding(replay.verdict(), replay.position(), names, null, 0, null);
    } catch (IllegalMoveException | BadLine e) {
      Verdict verdict = Faults.verdict(e, answer.line(), replay.moves(), puzzle.plan().length());
      return new Finding(verdict, replay.position(), names, null, 0, Faults.hint(e));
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
    Answer answer = open(in);
    long moves = 0;
    BigInteger shortest = ZERO;
    long number = 0;
    for (Puzzle puzzle = cases.next(); puzzle != null; puzzle = cases.next()) {
      Verdict verdict = checkCase(answer, ++number, puzzle);
      if (!verdict.accepted(allowLonger)) {
        cases.skipRest();
        return verdict.withReason("case " + number + ": " + verdict.reason());
      }
      moves += verdict.moves();
      shortest = shortest.add(verdict.shortest());
    }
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

  private Replay replay(Puzzle puzzle) {
    names.requireAtLeast(puzzle.start().pegs());
    return new Replay(puzzle, names::name);
  }

  private Verdict checkCase(Answer answer, long number, Puzzle puzzle) throws IOException {
    Replay replay = replay(puzzle);
    try {
      answer.play(new Answer.Case(number, puzzle, replay, true));
      return replay.verdict();
    } catch (IllegalMoveException | BadLine e) {
      return Faults.verdict(e, answer.line(), replay.moves(), puzzle.plan().length());
    }
  }

  private Answer open(InputStream in) {
    TextInput text = new TextInput(in);
    UnaryOperator<String> lookalike = line -> Lookalike.hint(line, format);
    return switch (format) {
      case JSON -> new JsonAnswer(text, names, lookalike);
      case CSV -> new LineAnswer(text, grammar, names, new CsvRows()::clean, lookalike);
      default -> new LineAnswer(text, grammar, names, line -> line, lookalike);
    };
  }
}
