package hanoi.formats.guess;

import hanoi.core.Replay;
import hanoi.core.Verdict;
import hanoi.formats.Finding;
import hanoi.formats.PegNames;
import hanoi.formats.read.Faults;
import hanoi.formats.text.BadLine;
import java.io.IOException;
import java.io.InputStream;

/** The four stages, one after another. */
public final class Guess {

  private Guess() {}

  public static Finding examine(Given given, InputStream in) throws IOException {
    long lines = 0;
    try {
      RegionText text = RegionText.read(in);
      lines = text.nonBlankLines();
      Region region = new RegionFinder(given).find(text.whole());
      WordingFinder search = new WordingFinder(region, given);
      Wording wording = search.wording();
      if (wording == null && !new Replay(given.puzzle()).solved()) {
        throw search.whyThereAreNoMoves();
      }
      return wording == null
          ? withoutMoves(new Replay(given.puzzle()).verdict(), given, lines)
          : new ReplayStage(wording).play(RegionProse.trim(region, wording), lines);
    } catch (BadLine e) {
      return withoutMoves(
          Faults.verdict(e, 0, 0, given.puzzle().plan().length(), ""), given, lines);
    }
  }

  private static Finding withoutMoves(Verdict verdict, Given given, long lines) {
    return new Finding(verdict, given.puzzle().start(), PegNames.NUMBERS, null, lines);
  }
}
