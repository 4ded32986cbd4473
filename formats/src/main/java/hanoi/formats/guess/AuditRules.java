package hanoi.formats.guess;

import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** What touches a move, and how a move in other words is read. */
final class AuditRules {

  private final Wording wording;
  private final WordingSentence model;
  private final String link;
  private final Pattern linkedFields;

  /** The model's form up to its second peg, with anything in place of its fields. */
  private final Pattern opening;

  AuditRules(Wording wording) {
    this.wording = wording;
    this.model = wording.model();
    this.link = wording.link();
    this.linkedFields = Pattern.compile("[NP]" + Pattern.quote(link) + "[NP]");
    // With hardly a word to go by, a move has single letters for fields, and nothing after them.
    boolean wordy = model.words().size() >= 2;
    StringBuilder regex = new StringBuilder();
    for (int field = 0; field <= wording.last(); field++) {
      regex.append(Pattern.quote(model.formBefore(field))).append(wordy ? "\\S+" : "\\p{L}");
    }
    this.opening = Pattern.compile(regex + (wordy ? " .*" : " "));
  }

  /** No position does. Letters name pegs in either case. */
  boolean touchesAMove(WordingSentence text) {
    String otherCase = wording.numeric() ? "" : StringUtils.swapCase(String.join(" ", text.gaps()));
    boolean touches =
        text.pegs().stream().map(text::peg).distinct().count() >= 2
            || model.alphabet().namesTwoPegs(otherCase)
            || text.pegs().stream().anyMatch(peg -> isBesideLink(text, peg))
            || beginsAsAMove(text);
    return touches && !wording.drawings().contains(text);
  }

  private boolean isBesideLink(WordingSentence text, int peg) {
    String before = text.formBefore(peg);
    // In "Press 1 to quit" the number is no peg: it lacks the words before a move's first peg.
    boolean placed = !wording.numeric() || before.endsWith(model.formBefore(wording.first()));
    boolean leads =
        text.formBefore(peg + 1).startsWith(link) && (placed || !link.matches(" \\p{L}.*"));
    return !link.isBlank() && (leads || before.endsWith(link));
  }

  /** Whether the move's link joins two fields. Bare pairs have none. */
  boolean hasLink(WordingSentence text) {
    return !link.isBlank() && linkedFields.matcher(text.form()).find();
  }

  boolean beginsAsAMove(WordingSentence text) {
    String form = text.form();
    boolean cutShort = model.form().startsWith(form.stripTrailing()) && form.matches(".*\\p{L}.*");
    // Bare fields have nothing but their number to tell a move by.
    boolean asBare =
        model.form().matches("[ NP]+")
            && !text.pegs().isEmpty()
            && StringUtils.split(form).length == model.size();
    return cutShort || asBare || opening.matcher(form).matches();
  }

  /** The text with its ends labelled, or null if they are unclear. */
  @Nullable WordingSentence asMove(WordingSentence text) {
    List<Integer> pegs = text.pegs();
    List<Integer> labelled = pegs.stream().filter(text.ends()::contains).toList();
    if (wording.hasUsualFields(text)) {
      pegs = pegs.stream().filter(model.ends()::contains).toList();
    } else if (beginsAsAMove(text) && !hasLink(text)) {
      return null;
    } else if (pegs.size() == 3 && labelled.size() < 3 && !isChain(text, pegs)) {
      // The third is a step or a disk before the pegs, or the spare peg after them.
      List<Integer> unlabelled = wording.numeric() ? pegs.subList(1, 3) : pegs.subList(0, 2);
      pegs = labelled.size() == 2 ? labelled : unlabelled;
    }
    return pegs.size() == 2 ? text.asMove(pegs.get(0), pegs.get(1)) : null;
  }

  /** As "A => B => C" is, which may be two moves. */
  private static boolean isChain(WordingSentence text, List<Integer> pegs) {
    return text.formBefore(pegs.get(1)).equals(text.formBefore(pegs.get(2)));
  }
}
