package hanoi.formats.guess;

import hanoi.formats.text.BadLine;
import hanoi.formats.text.Hint;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the wording of a region's moves in a sample of the lines that name pegs. */
final class WordingFinder {

  private final Region region;
  private final Given given;
  private final List<WordingAlphabet> alphabets;
  private final List<Region.Piece> sample = new ArrayList<>();
  private int characters;
  private WordingTable table = WordingTable.NONE;
  private boolean sawPositions;
  private @Nullable Wording best;

  /** Takes one sample after another, until one has enough moves. */
  WordingFinder(Region region, Given given) {
    this.region = region;
    this.given = given;
    this.alphabets = WordingAlphabet.candidates(given);
    if (region.pieces().noneMatch(this::completesASample)) {
      infer();
    }
  }

  private boolean completesASample(Region.Piece piece) {
    String text = piece.head();
    WordingTable header = WordingTable.of(text, alphabets.get(0));
    boolean untitled = table.equals(WordingTable.NONE);
    if (!header.equals(WordingTable.NONE) && !region.listed()) {
      // A later header with other columns is for the audit to object to.
      table = untitled || sample.isEmpty() ? header : table;
    } else if (alphabets.stream().anyMatch(alphabet -> alphabet.namesTwoPegs(text))
        || WordingDrawings.EMPTY_PEG.matcher(text).find()) {
      table = untitled ? WordingTable.impliedBy(text, alphabets.get(0)) : table;
      sample.add(piece);
      characters += text.length();
    }
    if (sample.size() < Wording.SAMPLE && characters < RegionSpan.LONGEST_HEAD) {
      return false;
    }
    infer();
    return best != null && best.endsThatVary() > 0 && best.count() >= Wording.ENOUGH;
  }

  private void infer() {
    for (WordingAlphabet alphabet : alphabets) {
      WordingCandidates candidates = new WordingCandidates(sample, alphabet, table, given);
      Stream<Wording> found = candidates.all().filter(wording -> wording.count() > 0);
      best = Stream.concat(Stream.ofNullable(best), found).max(Wording.LIKELIHOOD).orElse(null);
      sawPositions |= candidates.hasPositions();
    }
    sample.clear();
    characters = 0;
  }

  int moves() {
    return best == null ? 0 : best.count();
  }

  boolean sawPositions() {
    return sawPositions;
  }

  /** Throws a {@link BadLine} if there are no moves. */
  Wording wording() {
    if (best != null) {
      return best;
    }
    long line = region.pieces().findFirst().map(Region.Piece::line).orElse(0L);
    String reason = "found no moves" + (region.listed() ? " in the last list" : "");
    throw sawPositions
        ? new BadLine(line, reason + ", only positions")
        : new BadLine(line, reason, new Hint.NamePegs(""));
  }
}
