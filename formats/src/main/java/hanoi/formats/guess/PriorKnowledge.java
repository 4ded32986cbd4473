package hanoi.formats.guess;

import hanoi.core.Move;
import hanoi.core.Puzzle;
import hanoi.formats.words.Alphabet;
import hanoi.formats.words.Alphabets;
import java.util.List;
import java.util.Optional;

/**
 * What is known before an answer is read.
 *
 * @param puzzle what was asked
 * @param pegNames what the answer calls the pegs, unless that is to be guessed
 * @param lines how it may word a move
 */
public record PriorKnowledge(Puzzle puzzle, Optional<Alphabet> pegNames, GivenLines lines) {
  int pegs() {
    return puzzle.start().pegs();
  }

  int disks() {
    return puzzle.start().disks();
  }

  /** The ways in which the answer may name the pegs, the likeliest first. */
  List<PegNaming> namings() {
    List<Alphabet> alphabets = pegNames.map(List::of).orElseGet(() -> Alphabets.usual(pegs()));
    return alphabets.stream().flatMap(names -> PegNaming.spellingsOf(names, pegs())).toList();
  }

  /** Whether the whole task goes the way of a move. */
  boolean isTask(Move move) {
    return isFirstPeg(move.from()) && isLastPeg(move.to());
  }

  /** Whether the largest disk starts on a peg. */
  boolean isFirstPeg(int peg) {
    return disks() > 0 && puzzle.start().pegOf(disks()) == peg;
  }

  /** Whether the largest disk may end on a peg. */
  boolean isLastPeg(int peg) {
    return disks() > 0 && puzzle.goals().stream().anyMatch(goal -> goal.pegOf(disks()) == peg);
  }
}
