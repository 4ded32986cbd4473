package hanoi.bench.report;

import hanoi.bench.run.Contender;
import hanoi.bench.run.Measurements;
import java.io.ByteArrayOutputStream;
import java.util.List;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.json.JsonFactory;

/** An object per contender and job, as github-action-benchmark's customBiggerIsBetter reads it. */
public final class Summary {

  private Summary() {}

  public static byte[] of(List<Ranking> rankings) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (JsonGenerator json =
        new JsonFactory().createGenerator(ObjectWriteContext.empty(), bytes)) {
      json.writeStartArray();
      for (Ranking ranking : rankings) {
        ranking.contenders().forEach(contender -> write(json, ranking, contender));
      }
      json.writeEndArray().writeRaw('\n');
    }
    return bytes.toByteArray();
  }

  private static void write(JsonGenerator json, Ranking ranking, Measurements each) {
    json.writeStartObject()
        .writeStringProperty("name", each.name() + ": " + ranking.job())
        .writeStringProperty("unit", "M moves/s")
        .writeNumberProperty("value", ranking.speed(each).value());
    if (each.contender() instanceof Contender.Solver) {
      Estimate ratio = ranking.ratio(each);
      json.writeNumberProperty("ratio", ratio.value());
      if (ratio.hasInterval()) {
        json.writeNumberProperty("low", ratio.low()).writeNumberProperty("high", ratio.high());
      }
    }
    json.writeEndObject();
  }
}
