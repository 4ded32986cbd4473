package hanoi.bench.report;

import hanoi.bench.run.Contender;
import java.io.ByteArrayOutputStream;
import java.util.List;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.json.JsonFactory;

/** An object per contender and job, as github-action-benchmark's customBiggerIsBetter reads it. */
final class Summary {

  private Summary() {}

  static byte[] of(List<Ranking> all) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (JsonGenerator json =
        new JsonFactory().createGenerator(ObjectWriteContext.empty(), bytes)) {
      json.writeStartArray();
      all.forEach(standings -> standings.scores().forEach(score -> write(json, standings, score)));
      json.writeEndArray().writeRaw('\n');
    }
    return bytes.toByteArray();
  }

  private static void write(JsonGenerator json, Ranking standings, Score score) {
    json.writeStartObject()
        .writeStringProperty("name", score.name() + ": " + standings.workload())
        .writeStringProperty("unit", "M moves/s")
        .writeNumberProperty("value", score.rate().value());
    if (score.is(Contender.Role.SOLVER)) {
      Estimate ratio = standings.ratio(score);
      json.writeNumberProperty("ratio", ratio.value());
      if (ratio.hasInterval()) {
        json.writeNumberProperty("low", ratio.low()).writeNumberProperty("high", ratio.high());
      }
    }
    json.writeEndObject();
  }
}
