package hanoi.cli;

import hanoi.core.Verdict;
import hanoi.formats.Finding;
import hanoi.formats.text.Plural;
import hanoi.formats.text.Words;
import java.io.StringWriter;
import java.math.BigInteger;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.json.JsonFactory;

/** Verdicts as text, one line each. */
final class Verdicts {
  /** On more pegs, nobody has proved that Frame and Stewart's solution is the shortest. */
  private static final int MOST_PEGS_PROVED = 4;

  private Verdicts() {}

  /** For a person: the verdict, the answer's name unless that is empty, and the details. */
  static String sentence(String name, Verdict verdict, int pegs) {
    String moves = Plural.of(verdict.moves(), "move");
    String unproved = pegs > MOST_PEGS_PROVED ? " (the best known)" : "";
    BigInteger remaining = verdict.remaining();
    String details =
        switch (verdict.kind()) {
          case OPTIMAL ->
              moves + unproved + (verdict.reason() == null ? "" : "; " + verdict.reason());
          case LONGER ->
              verdict.reason() + ": " + verdict.shortest() + unproved + ", not " + verdict.moves();
          case UNFINISHED ->
              verdict.reason()
                  + "; "
                  + moves
                  + " made"
                  + (remaining == null ? "" : ", " + remaining + " more needed");
          case ILLEGAL, MALFORMED, UNREADABLE ->
              (verdict.line() == 0 ? "" : "line " + verdict.line() + ": ") + verdict.reason();
        };
    return verdict.kind() + ": " + (name.isEmpty() ? "" : Words.escape(name) + ": ") + details;
  }

  /** The same, and how the answer was read if that was guessed. */
  static String describe(String name, Finding finding) {
    String wording = finding.wording();
    return sentence(name, finding.verdict(), finding.position().pegs())
        + (wording == null
            ? ""
            : " (read as '"
                + Words.escape(wording)
                + "'; "
                + Plural.of(finding.skipped(), "line")
                + " skipped)");
  }

  /**
   * For a program: an object with the verdict and each figure that applies, after fields of your
   * own, which hold strings, numbers or booleans.
   */
  static String json(Map<String, ?> first, Finding finding) {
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
    StringWriter text = new StringWriter();
    try (JsonGenerator json = new JsonFactory().createGenerator(ObjectWriteContext.empty(), text)) {
      json.writeStartObject();
      fields.forEach(
          (name, value) -> {
            json.writeName(name);
            // JSON has no number for NaN or infinity.
            if (value instanceof Boolean
                || (value instanceof Number && NumberUtils.isCreatable(value.toString()))) {
              json.writeRawValue(value.toString());
            } else {
              json.writeString(String.valueOf(value));
            }
          });
      json.writeEndObject();
    }
    // JSON allows raw characters that can steer a terminal. Escaped, they are still valid JSON.
    return Words.escape(text.toString());
  }
}
