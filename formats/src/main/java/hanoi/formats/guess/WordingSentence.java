package hanoi.formats.guess;

import static java.util.stream.Collectors.joining;

import hanoi.formats.text.Field;
import hanoi.formats.text.Folding;
import hanoi.formats.text.Template;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A text taken apart as a template is: its fields, and the gaps before, between and after them.
 *
 * @param form what texts in the same words share, such as " move disk N from P to P "
 */
record WordingSentence(
    WordingAlphabet alphabet,
    List<String> gaps,
    List<String> values,
    List<WordingLabel> labels,
    String form) {

  /** Spaces and quotes only part the tokens, which are words and single marks. */
  private static final String SILENT = " \\t\\n\"'`‘-”";

  private static final Pattern TOKEN = Pattern.compile("[\\p{L}&&\\P{IsHan}]++|[^" + SILENT + "]");

  private static final Pattern WORD = Pattern.compile("[\\p{L}&&[^NP]]++");

  static WordingSentence of(WordingAlphabet alphabet, String text) {
    List<String> values = alphabet.field().matcher(text).results().map(MatchResult::group).toList();
    return of(alphabet, List.of(alphabet.field().split(text, -1)), values);
  }

  /** A template's own words hold no fields, whatever they look like. */
  static WordingSentence of(WordingAlphabet alphabet, Template template) {
    String peg = alphabet.names().name(1);
    List<String> examples =
        template.fields().stream().map(field -> field.isPeg() ? peg : "1").toList();
    return of(alphabet, template.literals().stream().map(Folding::plain).toList(), examples)
        .labelled(template.fields().stream().map(Field::name).map(WordingLabel::valueOf).toList());
  }

  private static WordingSentence of(
      WordingAlphabet alphabet, List<String> gaps, List<String> values) {
    StringBuilder form = new StringBuilder();
    List<WordingLabel> labels = new ArrayList<>();
    for (int field = 0; field < values.size(); field++) {
      String before = formOf(gaps.get(field));
      boolean isName = alphabet.isName(values.get(field));
      labels.add(WordingLabel.after(before, !isName, isName || alphabet.numeric()));
      form.append(before).append(isName ? 'P' : 'N');
    }
    form.append(formOf(gaps.get(values.size())));
    return new WordingSentence(alphabet, gaps, values, labels, form.toString());
  }

  /** The tokens of a gap in lower case, with a space on each side of each. */
  private static String formOf(String gap) {
    Stream<MatchResult> tokens = TOKEN.matcher(gap.toLowerCase(Locale.ROOT)).results();
    return tokens.map(token -> token.group() + " ").collect(joining("", " ", ""));
  }

  WordingSentence labelled(List<WordingLabel> others) {
    return new WordingSentence(alphabet, gaps, values, others, form);
  }

  /** These words with the values that their pattern has found. */
  WordingSentence filledFrom(MatchResult match) {
    List<String> found = fields().map(field -> match.group(field + 1)).toList();
    return new WordingSentence(alphabet, gaps, found, labels, form);
  }

  int size() {
    return values.size();
  }

  Stream<Integer> fields() {
    return IntStream.range(0, size()).boxed();
  }

  /** An N for each number, and a P for each peg that looks like none. */
  String kinds() {
    return values.stream().map(value -> alphabet.isName(value) ? "P" : "N").collect(joining());
  }

  String formBefore(int field) {
    return formOf(gaps.get(field));
  }

  List<String> words() {
    return WORD.matcher(form).results().map(MatchResult::group).toList();
  }

  /** The peg that a field names, or 0. */
  int peg(int field) {
    return alphabet.pegOf(values.get(field));
  }

  boolean namesTwoPegsIn(int one, int other) {
    return peg(one) > 0 && peg(other) > 0 && peg(one) != peg(other);
  }

  /** The fields that name a peg, and that no label makes something else. */
  List<Integer> pegs() {
    return fields()
        .filter(field -> labels.get(field).isAnEnd() || labels.get(field) == WordingLabel.NONE)
        .filter(field -> peg(field) > 0)
        .toList();
  }

  /** The fields that are labelled as a move's source or target, in their order. */
  List<Integer> ends() {
    return fields().filter(field -> labels.get(field).isAnEnd()).toList();
  }

  /** The text from one field to another, without the words around them. */
  WordingSentence part(int first, int last) {
    List<String> inner = new ArrayList<>(gaps.subList(first, last + 2));
    inner.set(0, "");
    inner.set(inner.size() - 1, "");
    WordingSentence part = of(alphabet, inner, values.subList(first, last + 1));
    return part.labelled(labels.subList(first, last + 1));
  }

  WordingSentence shape() {
    return part(0, size() - 1);
  }

  /** With these two fields labelled as its ends, or null if its own labels forbid that. */
  @Nullable WordingSentence asMove(int first, int second) {
    boolean backward =
        labels.get(first) == WordingLabel.TO || labels.get(second) == WordingLabel.FROM;
    int from = backward ? second : first;
    int to = backward ? first : second;
    List<WordingLabel> roles = new ArrayList<>(labels);
    ends().forEach(end -> roles.set(end, WordingLabel.NONE));
    roles.set(from, WordingLabel.FROM);
    roles.set(to, WordingLabel.TO);
    return allows(from, WordingLabel.FROM) && allows(to, WordingLabel.TO) ? labelled(roles) : null;
  }

  private boolean allows(int field, WordingLabel end) {
    return labels.get(field) == (labels.contains(end) ? end : WordingLabel.NONE);
  }

  /** Matches these words with any values, and has a group for each field. */
  Pattern pattern() {
    String silence = "[" + SILENT + "]*";
    StringJoiner regex = new StringJoiner(silence, "(?:^" + silence + ")?", "");
    for (String token : form.substring(1).split(" ", -1)) {
      String literal = "(?iu:" + Pattern.quote(token) + ")";
      regex.add(token.matches("[NP]") ? alphabet.group(token.equals("P")) : literal);
    }
    return Pattern.compile(regex.toString());
  }
}
