package hanoi.formats.guess;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What touches a move, what is excused all the same, and how a move in other words is read. */
final class AuditRules {

  /** The fields that hold a move's pegs. */
  record Ends(int from, int to) {}

  private static final Pattern UNIT =
      Pattern.compile(
          "\\{number} (?:move|step|dis[kc]|ring)s?\\b|\\b(?:move|step|dis[kc]|ring)s [:=]");

  private final Wording wording;
  private final WordingAlphabet alphabet;
  private final WordingSentence model;
  private final List<String> link;
  private final AuditTask task;

  /** The model's words, and any that a move has which cannot be the task restated. */
  private final Set<List<String>> usualPhrasings = new HashSet<>();

  AuditRules(Wording wording) {
    this.wording = wording;
    this.alphabet = wording.alphabet();
    this.model = wording.model();
    this.link = wording.link();
    this.task = new AuditTask(wording.given(), alphabet);
    usualPhrasings.add(model.phrasing());
    wording.moves().stream()
        .filter(
            move ->
                !task.hasEnds(
                    wording.value(move, wording.from()), wording.value(move, wording.to())))
        .forEach(move -> usualPhrasings.add(move.phrasing()));
  }

  boolean isUsual(WordingSentence line) {
    return line.form().equals(model.form())
        || (line.shape().equals(model.shape()) && usualPhrasings.contains(line.phrasing()));
  }

  /** As in "How many disks? A -> C", where no line end followed the user's input. */
  boolean isPromptedMove(WordingSentence line) {
    return IntStream.range(0, line.size())
        .anyMatch(i -> ":?>".contains(line.text(i)) && isUsual(line.rest(i + 1)));
  }

  boolean touchesAMove(WordingSentence text) {
    return namesTwoPegs(text) || hasPegBesideLink(text) || beginsAsAMove(text);
  }

  /** In one spelling: "a tower on C" names one. */
  private boolean namesTwoPegs(WordingSentence text) {
    long swapped =
        text.tokens().stream()
            .map(WordingLexer.Token::text)
            .filter(word -> !alphabet.isPeg(word) && alphabet.isPegInAnyCase(word))
            .distinct()
            .count();
    return swapped >= 2
        || pegs(text).stream().map(field -> wording.value(text, field)).distinct().count() >= 2;
  }

  /** The fields that name a peg, and that no label makes something else. */
  private List<Integer> pegs(WordingSentence text) {
    List<String> values = text.values();
    List<WordingLabel> labels =
        values.stream().anyMatch(alphabet::isPeg) ? wording.labels(text) : List.of();
    return IntStream.range(0, labels.size())
        .filter(field -> alphabet.isPeg(values.get(field)) && labels.get(field).allowsAnEnd())
        .boxed()
        .toList();
  }

  private boolean hasPegBesideLink(WordingSentence text) {
    for (int field : pegs(text)) {
      int at = text.fields().get(field);
      // In "Press 1 to quit" the number is no peg: it lacks the word before a move's first peg.
      boolean inPlace =
          !alphabet.numeric()
              || !model.isWord(wording.firstPeg() + 1)
              || before(text, at).equals(before(model, wording.firstPeg()));
      if ((isLinkAt(text, at + 1) && inPlace) || isLinkAt(text, at - link.size())) {
        return true;
      }
    }
    return false;
  }

  private static String before(WordingSentence text, int token) {
    return token == 0 ? "" : text.form().get(token - 1);
  }

  private boolean isLinkAt(WordingSentence text, int at) {
    return !link.isEmpty()
        && at >= 0
        && at + link.size() <= text.size()
        && text.form().subList(at, at + link.size()).equals(link);
  }

  /** Whether the move's link joins two fields. Bare pairs have none. */
  boolean hasLink(WordingSentence text) {
    return text.fields().stream()
        .anyMatch(at -> isLinkAt(text, at + 1) && text.fields().contains(at + 1 + link.size()));
  }

  /** A line is held against the whole model, and the rest of a line also against its shape. */
  boolean beginsAsAMove(WordingSentence text) {
    boolean restOfLine =
        text.size() > 0
            && !text.piece().text().stripLeading().startsWith(text.written().stripLeading());
    return follows(text, 0)
        || (restOfLine
            && !text.fields().isEmpty()
            && follows(text.rest(text.fields().get(0)), model.fields().get(0)));
  }

  /** Whether a text is the model's beginning, or has its words up to the second peg. */
  private boolean follows(WordingSentence text, int start) {
    WordingSentence wanted = model.part(start, wording.secondPeg() + 1);
    if (text.size() < wanted.size()) {
      return !text.phrasing().isEmpty()
          && IntStream.range(0, text.size()).allMatch(i -> isAsWanted(text, i, start));
    }
    if (!IntStream.range(0, wanted.size())
        .allMatch(
            i ->
                WordingSentence.isField(wanted.form().get(i))
                    || wanted.form().get(i).equals(text.form().get(i)))) {
      return false;
    }
    List<String> ends =
        List.of(text.text(wording.firstPeg() - start), text.text(wording.secondPeg() - start));
    boolean namesAPeg = ends.stream().anyMatch(alphabet::isPegInAnyCase);
    if (wanted.size() == wanted.fields().size()) {
      // Bare fields have nothing but their number to tell a move by.
      return namesAPeg && text.size() == wanted.size();
    }
    return namesAPeg
        || wanted.words() >= 2
        || (text.size() == wanted.size() && ends.stream().allMatch(end -> end.length() == 1));
  }

  /** The last word may be cut short. */
  private boolean isAsWanted(WordingSentence text, int token, int start) {
    String wanted = model.form().get(start + token);
    String found = text.form().get(token);
    if (start + token == wording.firstPeg()) {
      return alphabet.isPeg(text.text(token));
    }
    return wanted.equals(found)
        || (token > 0
            && token == text.size() - 1
            && text.isWord(token)
            && wanted.startsWith(found));
  }

  /** The source and the target by their labels, or else in their order; null if that is unclear. */
  @Nullable Ends ends(WordingSentence text) {
    List<WordingLabel> labels = wording.labels(text);
    List<Integer> pegs = new ArrayList<>(pegs(text));

    List<Integer> usual =
        List.of(Math.min(wording.from(), wording.to()), Math.max(wording.from(), wording.to()));
    List<Integer> labelled = pegs.stream().filter(field -> labels.get(field).namesAnEnd()).toList();
    if (wording.hasUsualFields(text) && usual.containsAll(labelled)) {
      pegs.retainAll(usual);
    } else if (beginsAsAMove(text) && !hasLink(text)) {
      return null;
    } else if (pegs.size() == 3) {
      // Any two more could be a move of their own.
      pegs =
          labelled.size() == 2
              ? labelled
              : alphabet.numeric() ? pegs.subList(1, 3) : pegs.subList(0, 2);
    }
    if (pegs.size() != 2) {
      return null;
    }
    boolean backward =
        labels.get(pegs.get(0)) == WordingLabel.TO || labels.get(pegs.get(1)) == WordingLabel.FROM;
    return backward ? new Ends(pegs.get(1), pegs.get(0)) : new Ends(pegs.get(0), pegs.get(1));
  }

  boolean isPositionOrHeader(WordingSentence text) {
    return wording.drawings().contains(text, wording.reader())
        || wording.reader().header(text) != null;
  }

  boolean isAnotherHeader(WordingSentence line) {
    WordingTable table = wording.reader().header(line);
    return table != null && !table.equals(wording.reader().table());
  }

  /** Whether a text would be excused before the moves or after them. */
  boolean isExcused(WordingSentence text) {
    return isPositionOrHeader(text) || couldBeTheTask(text);
  }

  boolean couldBeTheTask(WordingSentence text) {
    return restatesTask(text, -1);
  }

  /** Takes the number of moves that the text follows, or -1 if it comes before them. */
  boolean restatesTask(WordingSentence text, long movesMade) {
    Ends ends = ends(text);
    List<String> values = text.values();
    boolean namesEnds =
        ends != null && task.hasEnds(values.get(ends.from()), values.get(ends.to()));
    if (!namesEnds && looksLikeAnotherMove(text)) {
      return false;
    }
    List<WordingLabel> labels = wording.labels(text);
    Set<Integer> excused = ends != null && namesEnds ? Set.of(ends.from(), ends.to()) : Set.of();
    return (values.size() == 1 || (text.words() > 0 && !values.isEmpty()))
        && IntStream.range(0, values.size())
            .filter(field -> !excused.contains(field))
            .allMatch(
                field ->
                    task.mayMention(values.get(field), labels.get(field), namesEnds, movesMade));
  }

  private boolean looksLikeAnotherMove(WordingSentence text) {
    return hasLink(text) || ((ends(text) != null || beginsAsAMove(text)) && !countsSomething(text));
  }

  /** As "3" and "2 disks in 3 moves" do, but not "3 None" or "from 2 to 3". */
  private static boolean countsSomething(WordingSentence text) {
    return text.size() == 1 || UNIT.matcher(String.join(" ", text.form())).find();
  }
}
