package hanoi.cli.verdict;

import hanoi.core.Verdict;
import hanoi.formats.Finding;
import hanoi.formats.words.Plural;
import hanoi.formats.words.Words;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.json.JsonMapper;

/** Verdicts as text, one line each. */
public final class Verdicts {
  /** The most pegs for which it is proved that Frame and Stewart's solution is the shortest. */
  private static final int MOST_PEGS_PROVED = 4;

  private Verdicts() {}

  /** For a person: the verdict, the answer's name unless that is empty, and the details. */
  public static String sentence(String name, Verdict verdict, int pegs) {
    String moves = Plural.of(verdict.moves(), "move");
    String unproved = pegs > MOST_PEGS_PROVED ? " (the best known)" : "";
    String rest = verdict.remaining() == null ? "" : ", " + verdict.remaining() + " more needed";
    String details =
        switch (verdict.kind()) {
          case OPTIMAL ->
              moves + unproved + (verdict.reason() == null ? "" : "; " + verdict.reason());
          case LONGER ->
              verdict.reason() + ": " + verdict.shortest() + unproved + ", not " + verdict.moves();
          case UNFINISHED -> verdict.reason() + "; " + moves + " made" + rest;
          case ILLEGAL, MALFORMED, UNREADABLE ->
              (verdict.line() == 0 ? "" : "line " + verdict.line() + ": ") + verdict.reason();
        };
    return verdict.kind() + ": " + (name.isEmpty() ? "" : Words.escape(name) + ": ") + details;
  }

  /** The sentence on a verdict, and how the answer was read if that was guessed. */
  public static String describe(String name, Finding finding) {
    String wording = finding.wording();
    String sentence = sentence(name, finding.verdict(), finding.position().pegs());
    String skipped = Plural.of(finding.skipped(), "line") + " skipped";
    return wording == null
        ? sentence
        : "%s (read as '%s'; %s)".formatted(sentence, Words.escape(wording), skipped);
  }

  /**
   * For a program: an object with the verdict and each figure that applies, after fields of your
   * own, which hold strings, numbers or booleans.
   */
  public static String json(Map<String, ?> first, Finding finding) {
    Verdict verdict = finding.verdict();
    Map<String, @Nullable Object> fields = new LinkedHashMap<>(first);
    fields.put("verdict", verdict.kind().toString());
    fields.put("moves", verdict.moves());
    fields.put("shortest", verdict.shortest());
    fields.put("remaining", verdict.remaining());
    fields.put("line", verdict.line() > 0 ? verdict.line() : null);
    fields.put("reason", verdict.reason());
    fields.put("wording", finding.wording());
    fields.put("skipped", finding.wording() == null ? null : finding.skipped());
    fields.values().removeIf(Objects::isNull);
    // JSON allows raw characters that can steer a terminal. Escaped, they are still valid JSON.
    return Words.escape(JsonMapper.shared().writeValueAsString(fields));
  }
}
