package hanoi.formats.guess;

import static java.util.Collections.frequency;

import hanoi.formats.template.Field;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/**
 * An entry taken apart into tokens, under one naming of the pegs.
 *
 * @param values the text of each field: its numbers and pegs, in their order
 */
record Sentence(
    Entry entry,
    List<Token> tokens,
    List<String> values,
    Form form,
    PegNaming naming,
    SentenceParser parser) {
  private static final int LONGEST_TEMPLATE = 200;
  private static final Pattern ONE_DISK = Pattern.compile(FormPattern.DISK);

  /** Another entry, under the same naming. */
  Sentence alike(Entry other) {
    return parser.parse(other, naming);
  }

  PriorKnowledge known() {
    return parser.known();
  }

  long line() {
    return entry.line();
  }

  boolean has(Trait trait) {
    return form.has(trait);
  }

  boolean isWordedLike(Sentence other) {
    return form.equals(other.form) && entry.labels().equals(other.entry.labels());
  }

  /** Whether it is worded like another, but for any words in front. */
  boolean endsAs(Sentence other) {
    return form.text().endsWith(other.form.text());
  }

  /** The peg that a field names, or {@link PegNaming#NO_PEG}. */
  int peg(int field) {
    return naming.pegOf(values.get(field));
  }

  /** What its table's header, or else its own words, call each field. */
  List<Role> labels() {
    return entry.labels().size() == values.size() ? entry.labels() : form.labels();
  }

  /** The roles of its fields, if it holds one of the {@link GivenLines}. */
  Optional<List<Role>> givenRoles() {
    return known().lines().rolesIn(this);
  }

  /** The pegs that could be its source or its target, in their order. */
  List<Integer> namedPegs() {
    List<Role> labels = labels();
    List<Integer> pegs = new ArrayList<>();
    for (int field = 0; field < labels.size(); field++) {
      if (labels.get(field).mayBeAnEnd() && peg(field) != PegNaming.NO_PEG) {
        pegs.add(peg(field));
      }
    }
    return pegs;
  }

  boolean speaksOfOneDisk() {
    return has(Trait.ONE_DISK) && !namedPegs().isEmpty();
  }

  /** Its own wording, if this sentence alone shows a source and a target. */
  Optional<Wording> asLoneMove() {
    if (has(Trait.STATE) && !has(Trait.LINK)) {
      return Optional.empty();
    }
    return RoleGuesser.wordingOf(List.of(this));
  }

  /** The index of a field among the tokens. */
  int placeOf(int field) {
    IntStream places = IntStream.range(0, tokens.size()).filter(at -> tokens.get(at).isField());
    return places.skip(field).findFirst().orElseThrow();
  }

  /** Whether a field is the number in "1 disk". */
  boolean saysOneDiskAt(int field) {
    int next = placeOf(field) + 1;
    return values.get(field).equals("1")
        && next < tokens.size()
        && ONE_DISK.matcher(tokens.get(next).symbol()).matches();
  }

  /** Whether it has at most one source and one target. Numbers beside them may be anything. */
  boolean isOneMove() {
    if (!entry.labels().isEmpty() && values.size() > entry.labels().size()) {
      return false;
    }
    if (naming.numeric()) {
      return frequency(labels(), Role.FROM) <= 1 && frequency(labels(), Role.TO) <= 1;
    }
    return namedPegs().size() == 2;
  }

  /** Its text as a template for a message, with these roles for its fields. */
  String template(List<Role> roles) {
    String text = entry.span().head();
    Iterator<Role> role = roles.iterator();
    StringBuilder template = new StringBuilder();
    int copied = 0;
    for (Token token : tokens) {
      int start = text.indexOf(token.text(), copied);
      Optional<Field> field = token.isField() ? role.next().field() : Optional.empty();
      template.append(text, copied, start);
      template.append(field.map(Field::toString).orElse(doubleBraces(token.text())));
      copied = start + token.text().length();
    }
    template.append(text, copied, text.length());
    return StringUtils.abbreviate(
        StringUtils.normalizeSpace(template.toString()), LONGEST_TEMPLATE);
  }

  private static String doubleBraces(String literal) {
    return literal.replace("{", "{{").replace("}", "}}");
  }
}
