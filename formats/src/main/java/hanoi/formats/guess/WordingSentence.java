package hanoi.formats.guess;

import hanoi.formats.read.Lexer.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/**
 * A phrase's tokens, of which the numbers and the pegs' names are its fields.
 *
 * @param form the tokens in lower case, with a placeholder for each field
 * @param fields where the fields stand among the tokens
 */
record Sentence(Phrase phrase, List<Token> tokens, List<String> form, List<Integer> fields) {
  static final String NUMBER = "{number}";
  static final String NAME = "{name}";

  static Sentence of(Phrase phrase, List<Token> tokens, Alphabet alphabet) {
    String peg = alphabet.isNumeric() ? NUMBER : NAME;
    List<String> form = new ArrayList<>(tokens.size());
    for (Token token : tokens) {
      form.add(
          alphabet.isPeg(token.text())
              ? peg
              : token.isNumber() ? NUMBER : token.text().toLowerCase(Locale.ROOT));
    }
    return of(phrase, tokens, form);
  }

  private static Sentence of(Phrase phrase, List<Token> tokens, List<String> form) {
    List<Integer> fields = new ArrayList<>();
    for (int i = 0; i < form.size(); i++) {
      if (isField(form.get(i))) {
        fields.add(i);
      }
    }
    return new Sentence(phrase, tokens, form, fields);
  }

  static boolean isField(String part) {
    return part.equals(NUMBER) || part.equals(NAME);
  }

  Sentence part(int start, int end) {
    return of(phrase, tokens.subList(start, end), form.subList(start, end));
  }

  Sentence rest(int start) {
    return part(start, tokens.size());
  }

  /** From the first field to the last. */
  List<String> shape() {
    return fields.isEmpty() ? List.of() : shape(0, fields.size());
  }

  List<String> shape(int firstField, int count) {
    return form.subList(fields.get(firstField), fields.get(firstField + count - 1) + 1);
  }

  List<String> values() {
    return fields.stream().map(field -> tokens.get(field).text()).toList();
  }

  List<String> kinds() {
    return fields.stream().map(form::get).toList();
  }

  long words() {
    return IntStream.range(0, form.size())
        .filter(i -> tokens.get(i).isWord() && !isField(form.get(i)))
        .count();
  }

  boolean hasWords() {
    return words() > 0;
  }

  /** What follows the last field. */
  Sentence tail() {
    return rest(fields.isEmpty() ? 0 : fields.get(fields.size() - 1) + 1);
  }

  /** The occurrences of a shape, at the odd places, between the stretches of other text. */
  List<Sentence> around(List<String> shape) {
    List<Sentence> pieces = new ArrayList<>();
    int done = 0;
    for (int at : fields) {
      int end = at + shape.size();
      if (at >= done && end <= form.size() && form.subList(at, end).equals(shape)) {
        pieces.add(part(done, at));
        pieces.add(part(at, end));
        done = end;
      }
    }
    pieces.add(rest(done));
    return pieces;
  }
}
