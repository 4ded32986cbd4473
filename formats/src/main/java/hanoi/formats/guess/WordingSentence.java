package hanoi.formats.guess;

import hanoi.formats.guess.WordingLexer.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * A piece's tokens, of which the numbers and the pegs' names are its fields.
 *
 * @param form the tokens in lower case, with a placeholder for each field
 * @param fields where the fields stand among the tokens
 */
record WordingSentence(
    Region.Piece piece, List<Token> tokens, List<String> form, List<Integer> fields) {

  static final String NUMBER = "{number}";
  static final String NAME = "{name}";

  static WordingSentence of(
      Region.Piece piece, List<Token> tokens, Predicate<String> isPeg, String kindOfPeg) {
    List<String> form = new ArrayList<>(tokens.size());
    for (Token token : tokens) {
      form.add(
          isPeg.test(token.text())
              ? kindOfPeg
              : token.isNumber() ? NUMBER : token.text().toLowerCase(Locale.ROOT));
    }
    return of(piece, tokens, form);
  }

  private static WordingSentence of(Region.Piece piece, List<Token> tokens, List<String> form) {
    List<Integer> fields = new ArrayList<>();
    for (int i = 0; i < form.size(); i++) {
      if (isField(form.get(i))) {
        fields.add(i);
      }
    }
    return new WordingSentence(piece, tokens, form, fields);
  }

  static boolean isField(String part) {
    return part.equals(NUMBER) || part.equals(NAME);
  }

  int size() {
    return tokens.size();
  }

  String text(int token) {
    return tokens.get(token).text();
  }

  WordingSentence part(int start, int end) {
    return of(piece, tokens.subList(start, end), form.subList(start, end));
  }

  WordingSentence rest(int start) {
    return part(start, size());
  }

  WordingSentence without(int start, int end) {
    List<Token> fewerTokens = new ArrayList<>(tokens);
    List<String> shorterForm = new ArrayList<>(form);
    fewerTokens.subList(start, end).clear();
    shorterForm.subList(start, end).clear();
    return of(piece, fewerTokens, shorterForm);
  }

  /** From the first field to the last. */
  List<String> shape() {
    return fields.isEmpty() ? List.of() : shape(0, fields.size());
  }

  List<String> shape(int firstField, int count) {
    return form.subList(fields.get(firstField), fields.get(firstField + count - 1) + 1);
  }

  /** The form without its marks: what two lines share if they are in the same words. */
  List<String> phrasing() {
    return IntStream.range(0, size())
        .filter(i -> isWord(i) || isField(form.get(i)))
        .mapToObj(form::get)
        .toList();
  }

  List<String> values() {
    return fields.stream().map(this::text).toList();
  }

  List<String> kinds() {
    return fields.stream().map(form::get).toList();
  }

  boolean isWord(int token) {
    return tokens.get(token).isWord() && !isField(form.get(token));
  }

  int words() {
    return (int) IntStream.range(0, size()).filter(this::isWord).count();
  }

  /** The occurrences of a shape, at the odd places, between the stretches of other text. */
  List<WordingSentence> around(List<String> shape) {
    List<WordingSentence> parts = new ArrayList<>();
    int done = 0;
    for (int at : fields) {
      int end = at + shape.size();
      if (at >= done && end <= size() && form.subList(at, end).equals(shape)) {
        parts.add(part(done, at));
        parts.add(part(at, end));
        done = end;
      }
    }
    parts.add(rest(done));
    return parts;
  }

  List<WordingSentence> occurrences(List<String> shape) {
    List<WordingSentence> parts = around(shape);
    return IntStream.range(0, parts.size() / 2).mapToObj(i -> parts.get(2 * i + 1)).toList();
  }

  /** The piece's text from this sentence's start. */
  String written() {
    return piece.text().substring(tokens.isEmpty() ? piece.text().length() : tokens.get(0).start());
  }
}
