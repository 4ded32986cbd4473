package hanoi.formats.guess;

import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Knows the text that draws or lists a position: full of disks and pegs, and yet no move. */
final class WordingDrawings {

  /** As "[]", "| |", or "Peg 2:" before nothing or before the next peg. No move looks like this. */
  static final Pattern EMPTY_PEG =
      Pattern.compile(
          "\\[\\s*+]|\\|\\s*+\\||^\\s*+(?:\\p{L}++ ){0,2}\\w++ ?:\\s*+$|^(?=(?:[^:]*+:){3}).*\\b\\w ?:\\s*+(?:$|[|,;]|(?:\\p{L}++ )?\\w ?:)");

  private static final String STACK = "\\[[\\d\\s,=]*+]";

  final WordingTable table;

  /** The last stacks of a run, one for every peg, with at most a peg's name between two. */
  private final Pattern stacks;

  /** The words of the lines that show an empty peg. The rest of a drawing is in the same words. */
  private final Set<Set<String>> frames;

  WordingDrawings(List<Region.Piece> sample, WordingAlphabet alphabet, WordingTable table) {
    this.table = table;
    String between = "[^\\[\\]>→]{0,20}";
    String run = StringUtils.repeat(STACK, between, alphabet.pegs());
    this.stacks = Pattern.compile(run + "(?!" + between + STACK + ")");
    this.frames =
        sample.stream()
            .map(piece -> strip(piece.head()))
            .filter(EMPTY_PEG.asPredicate())
            .map(line -> Set.copyOf(WordingSentence.of(alphabet, line).words()))
            .collect(toSet());
  }

  /** The line without the whole positions in it, and without its table's ignored cells. */
  String strip(String line) {
    return table.cut(line.contains("[") ? stacks.matcher(line).replaceAll(this::strip) : line);
  }

  /** Moves in brackets name some number twice; a position never does. */
  private String strip(MatchResult stacks) {
    String disks = stacks.group().replaceAll("][^\\[]*+", "");
    return areDistinct(List.of(StringUtils.split(disks, "[,= \t\n")))
        ? Matcher.quoteReplacement(stacks.group().replaceAll(STACK, ""))
        : "$0";
  }

  /** Whether a line that has been stripped is a part of a drawing. */
  boolean contains(WordingSentence line) {
    return line.labels().stream().allMatch(label -> label == WordingLabel.NONE)
        && !StringUtils.containsAny(line.form(), "<>←→⇒")
        && (namesThePegsInOrder(line)
            || (frames.contains(Set.copyOf(line.words())) && listsDisks(line)));
  }

  /** As "A B C" or "peg 1 | peg 2 | peg 3" does; a bare "1 2 3" may be a move. */
  private static boolean namesThePegsInOrder(WordingSentence line) {
    List<Integer> all = IntStream.rangeClosed(1, line.alphabet().pegs()).boxed().toList();
    return line.pegs().stream().map(line::peg).toList().equals(all)
        && (!line.alphabet().numeric()
            || (line.words().size() == all.size() && Set.copyOf(line.words()).size() == 1));
  }

  /** Two bare numbers are a move all the same. A number before a colon or a stack is no disk. */
  private static boolean listsDisks(WordingSentence line) {
    boolean bare = line.size() == 2 && !StringUtils.containsAny(line.form(), "[|:");
    Stream<Integer> disks =
        line.fields().filter(field -> !line.formBefore(field + 1).matches(" [:\\[].*"));
    return !bare
        && line.kinds().matches("N*P?N*")
        && areDistinct(disks.map(line.values()::get).toList());
  }

  private static boolean areDistinct(List<String> values) {
    return Set.copyOf(values).size() == values.size();
  }
}
