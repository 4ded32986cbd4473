package hanoi.formats.guess;

import hanoi.formats.text.BadLine;
import hanoi.formats.text.Hint;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Finds the wording of a region's moves in a sample of the lines that name pegs. */
final class WordingFinder {

  private static final int SAMPLE_PIECES = 2048;
  private static final int SAMPLE_CHARACTERS = 1 << 16;

  private final Given given;
  private final List<WordingAlphabet> alphabets;
  private final List<String> unusualNames;
  private final List<Region.Piece> sample = new ArrayList<>();
  private int characters;
  private @Nullable WordingTable table;
  private Region.@Nullable Piece first;

  private boolean sawPositions;
  private @Nullable Wording best;

  /** Takes one sample after another, until one has enough moves. */
  WordingFinder(Region region, Given given) throws IOException {
    this.given = given;
    this.alphabets = WordingAlphabet.candidates(given);
    this.unusualNames = alphabets.get(0).unusualWords();
    region.read(this::add);
    infer();
  }

  @Nullable Wording wording() {
    return best;
  }

  int moves() {
    return best == null ? 0 : best.count();
  }

  boolean sawPositions() {
    return sawPositions;
  }

  BadLine whyThereAreNoMoves() {
    String where = first != null && first.isInList() ? " in the last list" : "";
    String why =
        sawPositions
            ? ", only positions"
            : "; if the pegs are not numbers, A, B, C or X, Y, Z, " + Hint.PEG_NAMES;
    return new BadLine(first == null ? 0 : first.line(), "found no moves" + where + why);
  }

  private boolean add(Region.Piece piece) {
    first = first == null ? piece : first;
    WordingTable header = piece.isInList() ? null : WordingTable.of(piece.text(), unusualNames);
    if (header != null) {
      // A later header with other columns is for the audit to object to.
      table = table == null || sample.isEmpty() ? header : table;
    } else if (!continuesALine(piece) && isTelling(piece)) {
      sample.add(piece);
      characters += piece.text().length();
    }
    if (sample.size() == SAMPLE_PIECES || characters >= SAMPLE_CHARACTERS) {
      infer();
      return !hasEnoughMoves();
    }
    return true;
  }

  private boolean hasEnoughMoves() {
    return best != null && best.varies() && best.count() >= Wording.ENOUGH;
  }

  /** The later parts of a long line begin anywhere in a move. */
  private boolean continuesALine(Region.Piece piece) {
    Region.Piece last = sample.isEmpty() ? null : sample.get(sample.size() - 1);
    return last != null && last.kind() == Region.Kind.PART && last.line() == piece.line();
  }

  private boolean isTelling(Region.Piece piece) {
    if (StringUtils.containsAny(piece.text(), "[|:")
        && WordingDrawings.showsAnEmptyPeg(
            new WordingReader(alphabets.get(0), unusualNames, null).sentence(piece))) {
      sawPositions |= StringUtils.containsAny(piece.text(), "[|");
      return true;
    }
    Set<String> words = words(List.of(piece));
    return alphabets.stream().anyMatch(alphabet -> namesTwoPegs(words, alphabet));
  }

  private Set<String> words(List<Region.Piece> pieces) {
    Set<String> words = new HashSet<>();
    for (Region.Piece piece : pieces) {
      WordingLexer.split(piece.text(), unusualNames).forEach(token -> words.add(token.text()));
    }
    return words;
  }

  private static boolean namesTwoPegs(Set<String> words, WordingAlphabet alphabet) {
    return alphabet.words().stream().filter(words::contains).count() >= 2;
  }

  private void infer() {
    List<Wording> candidates = new ArrayList<>(best == null ? List.of() : List.of(best));
    Set<String> words = words(sample);
    for (WordingAlphabet alphabet : alphabets) {
      if (namesTwoPegs(words, alphabet)) {
        WordingCandidates found =
            new WordingCandidates(sample, new WordingReader(alphabet, unusualNames, table), given);
        candidates.addAll(found.all());
        sawPositions |= found.hasDrawings();
      }
    }
    best = WordingCandidates.likeliest(candidates);
    sample.clear();
    characters = 0;
  }
}
