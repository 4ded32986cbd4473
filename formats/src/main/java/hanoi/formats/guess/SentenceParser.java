package hanoi.formats.guess;

import hanoi.formats.scan.Memo;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;

/** Takes the entries of one reply apart. It lexes each distinct text once, and keeps each form. */
final class SentenceParser {
  private final PriorKnowledge known;
  private final List<PegNaming> namings;
  private final Memo<List<String>> wordsOfText;
  private final Memo<Form> forms = new Memo<>(Form::new);

  SentenceParser(PriorKnowledge known) {
    this.known = known;
    this.namings = known.namings();
    List<String> givenNames = known.pegNames().isPresent() ? namings.get(0).spellings() : List.of();
    this.wordsOfText = new Memo<>(new Lexer(givenNames)::words);
  }

  PriorKnowledge known() {
    return known;
  }

  /** The ways in which the answer may name the pegs, the likeliest first. */
  List<PegNaming> namings() {
    return namings;
  }

  Sentence parse(Entry entry, PegNaming naming) {
    return sentence(entry, naming.classify(words(entry)), naming);
  }

  /** A sentence in which all that looks like a peg is one, even if there is no such peg. */
  Sentence withUnknownPegs(Sentence text) {
    return sentence(text.entry(), text.naming().withUnknownPegs(text.tokens()), text.naming());
  }

  /** An entry under each naming in which it names two pegs. */
  Stream<Sentence> underEachNaming(Entry entry) {
    List<String> words = words(entry);
    return namings.stream()
        .filter(naming -> naming.twoAreIn(words))
        .map(naming -> sentence(entry, naming.classify(words), naming));
  }

  /** Whether an entry names two pegs in one of these ways, or is too long to tell. */
  boolean mayNameTwoPegs(Entry entry, Collection<PegNaming> ways) {
    if (entry.kind() == Entry.Kind.LATER_HEADER) {
      return false;
    }
    if (!entry.span().isShort()) {
      return true;
    }
    List<String> words = words(entry);
    return words.size() > 1 && ways.stream().anyMatch(naming -> naming.twoAreIn(words));
  }

  private List<String> words(Entry entry) {
    return wordsOfText.parse(entry.span().head());
  }

  private Sentence sentence(Entry entry, List<Token> tokens, PegNaming naming) {
    List<String> values = new ArrayList<>();
    for (Token token : tokens) {
      if (token.isField()) {
        values.add(token.text());
      }
    }
    return new Sentence(entry, tokens, values, forms.parse(Form.textOf(tokens)), naming, this);
  }
}
