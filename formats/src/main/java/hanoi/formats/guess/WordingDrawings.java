package hanoi.formats.guess;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/**
 * Knows the text that draws or lists a position, which is full of disks and pegs and yet no move.
 */
final class WordingDrawings {

  /**
   * In a {@link #sketch}: as in "[]", "| |" or "Peg 2:" before nothing. No move looks like this.
   */
  private static final Pattern EMPTY_PEG =
      Pattern.compile("\\[]|\\|\\||^w{0,2}[wnp]:$|^(?=(?:[^:]*:){3}).*[np]:(?:$|[|,;]|w?[np]:)");

  private static final Pattern STACK = Pattern.compile("\\[[n,=]*]");
  private static final Pattern ARROW = Pattern.compile("[<>←→⇒]");

  private final WordingAlphabet alphabet;
  private final int disks;

  /** The words of the lines that show an empty peg. The rest of a drawing is in the same words. */
  private final Set<List<String>> frames = new HashSet<>();

  private final boolean rowsEndInAllDisks;

  WordingDrawings(List<WordingSentence> sample, WordingAlphabet alphabet, int disks) {
    this.alphabet = alphabet;
    this.disks = disks;
    List<WordingSentence> rows = sample.stream().filter(line -> line.fields().size() >= 2).toList();
    this.rowsEndInAllDisks = 2 * rows.stream().filter(this::endsInAllDisks).count() > rows.size();
    sample.stream()
        .map(this::strip)
        .filter(WordingDrawings::showsAnEmptyPeg)
        .map(WordingDrawings::frame)
        .forEach(frames::add);
  }

  static boolean showsAnEmptyPeg(WordingSentence line) {
    return EMPTY_PEG.matcher(sketch(line)).find();
  }

  /**
   * A character per token: n for a number, p for a peg's name, w for a word, and marks as they are.
   */
  private static String sketch(WordingSentence line) {
    StringBuilder sketch = new StringBuilder();
    for (int i = 0; i < line.size(); i++) {
      String part = line.form().get(i);
      sketch.append(
          part.equals(WordingSentence.NUMBER)
              ? 'n'
              : part.equals(WordingSentence.NAME) ? 'p' : line.isWord(i) ? 'w' : part.charAt(0));
    }
    return sketch.toString();
  }

  private static List<String> frame(WordingSentence line) {
    return line.phrasing().stream()
        .filter(part -> !WordingSentence.isField(part))
        .distinct()
        .toList();
  }

  /** The line without the whole positions in it: a stack for every peg, or all disks at its end. */
  WordingSentence strip(WordingSentence line) {
    int pegs = alphabet.words().size();
    List<MatchResult> stacks =
        line.form().contains("[") ? STACK.matcher(sketch(line)).results().toList() : List.of();
    WordingSentence rest = line;
    for (int end = stacks.size(); end >= pegs; ) {
      List<MatchResult> run = stacks.subList(end - pegs, end);
      boolean isPosition =
          areDistinct(
              run.stream()
                  .flatMap(stack -> line.part(stack.start(), stack.end()).values().stream())
                  .toList());
      for (int i = pegs - 1; isPosition && i >= 0; i--) {
        rest = rest.without(run.get(i).start(), run.get(i).end());
      }
      end -= isPosition ? pegs : 1;
    }
    return rowsEndInAllDisks && endsInAllDisks(rest)
        ? rest.part(0, rest.fields().get(rest.fields().size() - disks))
        : rest;
  }

  /** Two numbers could well be a move's pegs. */
  private boolean endsInAllDisks(WordingSentence line) {
    List<String> values = line.values();
    return disks > 2
        && values.size() >= disks + 2
        && IntStream.rangeClosed(1, disks)
            .mapToObj(Integer::toString)
            .allMatch(values.subList(values.size() - disks, values.size())::contains);
  }

  /** Whether a line that has been stripped is a part of a drawing. */
  boolean contains(WordingSentence line, WordingReader reader) {
    String sketch = sketch(line);
    return (namesThePegsInOrder(line) || (frames.contains(frame(line)) && listsDisks(line, sketch)))
        && !ARROW.matcher(sketch).find()
        && reader.labels(line).stream().allMatch(label -> label == WordingLabel.NONE);
  }

  /** As "A B C" or "peg 1 | peg 2 | peg 3" does; a bare "1 2 3" may be a move. */
  private boolean namesThePegsInOrder(WordingSentence line) {
    if (!alphabet.numeric()) {
      return line.values().stream().filter(alphabet::isPeg).toList().equals(alphabet.words());
    }
    return line.fields().size() == alphabet.words().size()
        && frame(line).size() == 1
        && line.words() == line.fields().size()
        && areDistinct(line.values());
  }

  /** Two bare numbers are a move, even among drawings. */
  private boolean listsDisks(WordingSentence line, String sketch) {
    List<String> disksListed = new ArrayList<>();
    for (int field : line.fields()) {
      boolean headsAStack = sketch.startsWith(":", field + 1) || sketch.startsWith("[", field + 1);
      if (!headsAStack && sketch.charAt(field) == 'n') {
        disksListed.add(line.text(field));
      }
    }
    boolean bare = !StringUtils.containsAny(sketch, "[|:") && line.fields().size() == 2;
    return !bare && StringUtils.countMatches(sketch, 'p') < 2 && areDistinct(disksListed);
  }

  private static boolean areDistinct(List<String> values) {
    return Set.copyOf(values).size() == values.size();
  }
}
