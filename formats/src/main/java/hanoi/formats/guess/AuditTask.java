package hanoi.formats.guess;

import hanoi.core.Position;
import hanoi.core.Puzzle;
import java.util.List;
import java.util.regex.Pattern;

/** Knows the task restated: a text that names its two pegs, or its numbers of disks and moves. */
final class AuditTask {

  /** As in "3" and "2 disks in 3 moves", but not in "3 None" or "from 2 to 3". */
  private static final Pattern COUNT =
      Pattern.compile("^ \\S $|N (?:move|step|dis[kc]|ring)s? | (?:move|step|dis[kc]|ring)s [:=]");

  private final Puzzle puzzle;
  private final WordingSentence model;
  private final AuditRules rules;
  private final int source;
  private final List<Integer> goals;

  AuditTask(Wording wording, AuditRules rules) {
    this.puzzle = wording.given().puzzle();
    this.model = wording.model();
    this.rules = rules;
    this.source = pegOfLargest(puzzle.start());
    this.goals = puzzle.goals().stream().map(AuditTask::pegOfLargest).toList();
  }

  private static int pegOfLargest(Position position) {
    return position.disks() == 0 ? -1 : position.pegOf(position.disks());
  }

  /** Takes a text before or after the moves, and the number of those that were made before it. */
  boolean isRestatedBy(WordingSentence text, long movesMade) {
    WordingSentence move = rules.asMove(text);
    if (move != null && hasItsPegs(move)) {
      return isNoMove(move, movesMade);
    }
    boolean likeAMove =
        (move != null || rules.beginsAsAMove(text)) && !COUNT.matcher(text.form()).find();
    return !(likeAMove || rules.hasLink(text))
        && (text.size() == 1 || (text.size() > 1 && !text.words().isEmpty()))
        && text.fields().allMatch(field -> mayMention(text, field, movesMade));
  }

  private boolean hasItsPegs(WordingSentence move) {
    return move.peg(move.labels().indexOf(WordingLabel.FROM)) == source
        && goals.contains(move.peg(move.labels().indexOf(WordingLabel.TO)));
  }

  /** Whether a text that goes between the task's pegs has words of its own, and names no disk. */
  private boolean isNoMove(WordingSentence text, long movesMade) {
    boolean usualWords = text.words().equals(model.words()) && text.size() == model.size();
    return !(usualWords || text.words().isEmpty())
        && text.fields()
            .filter(field -> text.kinds().charAt(field) == 'N' && !text.ends().contains(field))
            .allMatch(field -> mayMention(text, field, movesMade));
  }

  /** The spare peg, the goal, or a count. */
  private boolean mayMention(WordingSentence text, int field, long movesMade) {
    WordingLabel label = text.labels().get(field);
    String[] counts = {"" + puzzle.start().disks(), "" + puzzle.plan().length(), "" + movesMade};
    return label == WordingLabel.SPARE
        || (label == WordingLabel.TO && goals.contains(text.peg(field)))
        || (label != WordingLabel.DISK && List.of(counts).contains(text.values().get(field)));
  }
}
