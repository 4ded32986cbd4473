package hanoi.formats.guess;

import static java.util.Collections.frequency;

import hanoi.formats.template.Field;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/**
 * An entry taken apart into its fields, which are its numbers and pegs.
 *
 * @param form what texts in the same words share, such as " move disk N from P to P "
 */
record Sentence(
    Entry entry,
    List<String> tokens,
    PegNaming pegs,
    PriorKnowledge known,
    List<String> values,
    String form) {
  static Sentence of(Entry entry, List<String> tokens, PegNaming pegs, PriorKnowledge known) {
    List<String> symbols = pegs.symbols(tokens);
    List<String> values = new ArrayList<>();
    for (int at = 0; at < tokens.size(); at++) {
      if (isField(symbols.get(at))) {
        values.add(tokens.get(at));
      }
    }
    return new Sentence(entry, tokens, pegs, known, values, " " + String.join(" ", symbols) + " ");
  }

  static boolean isField(String symbol) {
    return "NPQ".contains(symbol);
  }

  /** Another entry, under the same names for the pegs. */
  Sentence alike(Entry other) {
    return of(other, known.tokens.parse(other.span().head()), pegs, known);
  }

  long line() {
    return entry.line();
  }

  boolean isWordedLike(Sentence other) {
    return form.equals(other.form) && entry.labels().equals(other.entry.labels());
  }

  boolean endsAs(Sentence other) {
    return form.endsWith(other.form);
  }

  /** The peg that a field names, or 0. */
  int peg(int field) {
    return pegs.of(values.get(field));
  }

  /** What its table's header, or else its own words, call each field. */
  List<Role> labels() {
    return entry.labels().size() == values.size() ? entry.labels() : known.labelsOfForm.parse(form);
  }

  /** The pegs that it names, in their order. */
  List<Integer> named() {
    List<Role> labels = labels();
    IntStream fields = IntStream.range(0, labels.size()).filter(at -> labels.get(at).mayBeAnEnd());
    return fields.map(this::peg).filter(peg -> peg > 0).boxed().toList();
  }

  /** Whether it has at most one source and one target. Numbers beside them may be anything. */
  boolean isOneMove() {
    boolean fitsHeader = entry.labels().isEmpty() || values.size() <= entry.labels().size();
    int most = Math.max(frequency(labels(), Role.FROM), frequency(labels(), Role.TO));
    return fitsHeader && (pegs.numeric() ? most < 2 : named().size() == 2);
  }

  boolean has(Trait trait) {
    return known.signsOfForm.parse(form).computeIfAbsent(trait, same -> trait.isIn(form));
  }

  /** Its text as a template, with these roles for its fields. */
  String template(List<Role> roles) {
    String text = entry.span().head();
    StringBuilder template = new StringBuilder();
    Iterator<Role> role = roles.iterator();
    Iterator<String> symbol = pegs.symbols(tokens).iterator();
    for (String token : tokens) {
      Field field = isField(symbol.next()) ? role.next().field().orElse(null) : null;
      template.append(text, 0, text.indexOf(token));
      template.append(field != null ? field : token.replace("{", "{{").replace("}", "}}"));
      text = StringUtils.substringAfter(text, token);
    }
    return StringUtils.abbreviate(StringUtils.normalizeSpace(template + text), 200);
  }
}
