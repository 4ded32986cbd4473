package hanoi.formats.guess;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Turns pieces into sentences, by what a region's sample has shown of everything but its moves.
 *
 * @param unusualNames the pegs' names that the lexer must be told of
 */
record WordingReader(
    WordingAlphabet alphabet, List<String> unusualNames, @Nullable WordingTable table) {

  WordingSentence sentence(Region.Piece piece) {
    String text = table == null || piece.isInList() ? piece.text() : table.cut(piece.text());
    return WordingSentence.of(
        new Region.Piece(piece.line(), text, piece.kind()),
        WordingLexer.split(text, unusualNames),
        alphabet::isPeg,
        alphabet.kind());
  }

  /** The table that a text is the header of, if the region has one at all. */
  @Nullable WordingTable header(WordingSentence text) {
    return table == null ? null : WordingTable.of(text.piece().text(), unusualNames);
  }

  /** A table's header outranks the words in its rows. */
  List<WordingLabel> labels(WordingSentence sentence) {
    List<WordingLabel> byColumn = table == null ? null : table.labels(sentence);
    return byColumn == null ? WordingLabel.of(sentence, alphabet.kind()) : byColumn;
  }
}
