package hanoi.formats.guess;

import hanoi.core.Replay;
import hanoi.core.Verdict;
import hanoi.formats.read.Faults;
import hanoi.formats.text.Alphabet;
import hanoi.formats.text.BadLine;
import hanoi.formats.text.Hint;
import java.io.IOException;
import java.io.InputStream;

/** The four stages, one after another. */
public final class Guess {

  private Guess() {}

  public static Reading examine(Given given, InputStream in) throws IOException {
    Replay unplayed = new Replay(given.puzzle());
    Verdict verdict;
    Hint hint = null;
    long lines = 0;
    try {
      RegionSpan reply = RegionText.read(in);
      lines = Region.lines(reply).count();
      Region region = new RegionFinder(given).find(reply);
      WordingFinder search = new WordingFinder(region, given);
      if (search.moves() > 0 || !unplayed.solved()) {
        Wording wording = search.wording();
        return new ReplayStage(wording).play(RegionProse.trim(region, wording), lines);
      }
      verdict = unplayed.verdict();
    } catch (BadLine e) {
      verdict = Faults.verdict(e, 0, 0, given.puzzle().plan().length(), "");
      hint = e.hint();
    }
    return new Reading(verdict, unplayed.position(), Alphabet.NUMBERS, null, lines, hint);
  }
}
