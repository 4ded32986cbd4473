package hanoi.bench.report;

import hanoi.bench.run.Contender;
import java.io.ByteArrayOutputStream;
import java.util.Comparator;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.json.JsonFactory;

/** An object per contender and job, as github-action-benchmark's customBiggerIsBetter reads it. */
public final class Summary {

  private Summary() {}

  /** The file's bytes. A solver's ratio is to the baseline, or else to the best one on that job. */
  public static byte[] of(Results results) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (JsonGenerator json =
        new JsonFactory().createGenerator(ObjectWriteContext.empty(), bytes)) {
      json.writeStartArray();
      for (Ranking ranking : results.rankings()) {
        Contender reference = results.baseline().orElse(ranking.fastestSolver());
        ranking.contenders().stream()
            .sorted(Comparator.comparing(contender -> -ranking.speed(contender).value()))
            .forEachOrdered(contender -> write(json, ranking, contender, reference));
      }
      json.writeEndArray().writeRaw('\n');
    }
    return bytes.toByteArray();
  }

  private static void write(
      JsonGenerator json, Ranking ranking, Contender each, Contender reference) {
    json.writeStartObject()
        .writeStringProperty("name", each.name() + ": " + ranking.job())
        .writeStringProperty("unit", "M moves/s")
        .writeNumberProperty("value", ranking.speed(each).value());
    if (each instanceof Contender.Solver) {
      Estimate ratio = ranking.ratio(each, reference);
      json.writeNumberProperty("ratio", ratio.value());
      if (ratio.hasInterval()) {
        json.writeNumberProperty("low", ratio.low()).writeNumberProperty("high", ratio.high());
      }
    }
    json.writeEndObject();
  }
}
