package hanoi.formats.guess;

import hanoi.core.Position;

/**
 * What a banner or a summary may say of the puzzle: its two pegs, and its numbers of disks and
 * moves.
 */
record AuditTask(Given given, WordingAlphabet alphabet) {

  boolean hasEnds(String from, String to) {
    return given.disks() > 0 && from.equals(pegOfLargest(given.puzzle().start())) && isGoal(to);
  }

  private boolean isGoal(String word) {
    return given.disks() > 0
        && alphabet.isPeg(word)
        && given.puzzle().goals().stream().anyMatch(goal -> pegOfLargest(goal).equals(word));
  }

  private String pegOfLargest(Position position) {
    return alphabet.words().get(position.pegOf(position.disks()) - 1);
  }

  /** Takes the number of moves that have been made, or -1 for a text before them. */
  private boolean isCount(String word, long movesMade) {
    Number moves = movesMade < 0 ? given.puzzle().plan().length() : movesMade;
    return word.equals(Integer.toString(given.disks())) || word.equals(moves.toString());
  }

  /** Whether a field may stand in the task, beside its two pegs if it names them. */
  boolean mayMention(String word, WordingLabel label, boolean namesEnds, long movesMade) {
    return switch (label) {
      case DISK -> false;
      case SPARE -> true;
      default ->
          isCount(word, movesMade)
              || (namesEnds ? !alphabet.numeric() && alphabet.isPeg(word) : isGoal(word));
    };
  }
}
