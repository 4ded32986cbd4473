package hanoi.formats;

import static java.util.Objects.requireNonNull;

import hanoi.formats.rows.FieldPath;
import hanoi.formats.rows.FieldReader;
import hanoi.formats.rows.FieldValue;
import hanoi.formats.rows.PathWalker;
import hanoi.formats.rows.RowText;
import hanoi.formats.text.BadInputException;
import hanoi.formats.text.BadLine;
import hanoi.formats.text.Hint;
import hanoi.formats.text.PackedText;
import hanoi.formats.text.Words;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.exc.JacksonIOException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;

/**
 * Reads answers and their puzzles, a row at a time and in bounded memory, from JSON Lines, from one
 * array of rows, or from one object.
 */
public final class Rows {

  /** The fields of a row. Other keys are ignored. */
  private static final List<String> FIELDS =
      List.of("id", "disks", "answer", "pegs", "from", "to", "start", "goal", "rule");

  private static final InputStream NO_ANSWER = new ByteArrayInputStream(new byte[0]);
  private static final int MAX_DEPTH = 1000;
  private static final int MAX_REASON = 200;

  /** Strings are streamed, and the length of a number is bounded before the parser sees it. */
  private static final JsonFactory JSON =
      JsonFactory.builder()
          .disable(JsonFactory.Feature.CANONICALIZE_PROPERTY_NAMES)
          // Python writes NaN for a missing value.
          .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
          .streamReadConstraints(
              StreamReadConstraints.builder()
                  .maxStringLength(Integer.MAX_VALUE)
                  .maxNumberLength(Integer.MAX_VALUE)
                  .maxNestingDepth(MAX_DEPTH)
                  .build())
          .build();

  /**
   * One row, or text that stands in the place of one.
   *
   * @param line the number of its first line or, in an array, its place there
   * @param id a string, a number or a boolean, if it has one
   * @param puzzle the fields that say what was asked, as text, without those that are missing
   * @param answer the answer's text, which is empty for null; close it after use
   * @param fault why the row cannot be used, if it cannot
   * @param hint what may mend that
   */
  public record Row(
      long line,
      @Nullable Object id,
      Map<String, String> puzzle,
      InputStream answer,
      @Nullable String fault,
      @Nullable Hint hint) {

    /** Whether there is an answer, if only an empty one. */
    public boolean isAnswered() {
      return !answer.equals(NO_ANSWER);
    }
  }

  private final RowText text;
  private final Map<String, String> names = new HashMap<>();
  private final Map<String, String> defaults;

  /** A field's likelier path comes first. */
  private final Map<FieldPath, String> fieldOfPath = new LinkedHashMap<>();

  private @Nullable String replyKey;

  /** Takes the key or the path that holds a field, for each field that goes by another name. */
  public Rows(InputStream in, Map<String, String> keys) throws IOException {
    this(in, keys, Map.of());
  }

  /** The same, with values for the puzzle's fields that a row lacks. */
  public Rows(InputStream in, Map<String, String> keys, Map<String, String> defaults) {
    this.text = new RowText(in);
    this.defaults = Map.copyOf(defaults);
    keys.forEach(
        (field, key) -> {
          BadInputException.require(
              FIELDS.contains(field),
              Words.quote(field) + " is none of the fields " + String.join(", ", FIELDS));
          BadInputException.require(
              place(field, key), "the key " + Words.quote(key) + " cannot hold two fields");
        });
    FIELDS.stream().filter(field -> !keys.containsKey(field)).forEach(field -> place(field, field));
  }

  /** Notes where a field is, unless another is there. */
  private boolean place(String field, String key) {
    names.put(field, Words.quote(key));
    List<FieldPath> paths = FieldPath.meanings(key);
    boolean free =
        paths.stream().noneMatch(path -> fieldOfPath.keySet().stream().anyMatch(path::overlaps));
    if (free) {
      paths.forEach(path -> fieldOfPath.put(path, field));
    }
    return free;
  }

  /**
   * The key {@code completion} or {@code response}, if a row so far has had one beside its answer.
   * The answer is then likely to be the reference, and that key to hold the reply.
   */
  public Optional<String> replyKey() {
    return Optional.ofNullable(replyKey);
  }

  /**
   * The next row, or null after the last.
   *
   * @throws BadInputException if the text is no JSON at all
   */
  public @Nullable Row next() throws IOException {
    try {
      return text.nextRow() ? read() : null;
    } catch (BadLine e) {
      return new Row(text.number(), null, Map.of(), NO_ANSWER, e.reason(), null);
    }
  }

  private Row read() throws IOException {
    String fault;
    try (JsonParser parser = JSON.createParser(ObjectReadContext.empty(), text)) {
      return parse(parser);
    } catch (JacksonIOException e) {
      throw e.getCause();
    } catch (JacksonException e) {
      String gist = e.getOriginalMessage().split(":| \\(for| \\(start", 2)[0];
      fault = "bad JSON: " + Words.escape(StringUtils.abbreviate(gist, MAX_REASON));
    } catch (BadLine e) {
      fault = e.reason();
    }
    throw new BadLine(
        text.number(), fault + (text.skipRow() ? "; any rows after it on its line are lost" : ""));
  }

  private Row parse(JsonParser parser) throws IOException {
    Set<String> replyKeys = new TreeSet<>();
    PathWalker<FieldValue> walker =
        new PathWalker<>(
            parser,
            (path, at) -> FieldReader.read(requireNonNull(fieldOfPath.get(path)), at),
            key -> Stream.of("completion", "response").filter(key::equals).forEach(replyKeys::add));
    Map<FieldPath, FieldValue> found = walker.walk(List.copyOf(fieldOfPath.keySet()));
    Map<String, FieldValue> values = new LinkedHashMap<>();
    fieldOfPath.forEach(
        (path, field) ->
            values.computeIfAbsent(
                field,
                same ->
                    walker.repeated().contains(path)
                        ? FieldValue.faulty("is given twice")
                        : found.get(path)));
    if (values.containsKey("answer")) {
      replyKeys.stream().findFirst().ifPresent(key -> replyKey = key);
    }
    return row(values);
  }

  private Row row(Map<String, FieldValue> fields) {
    Map<String, Object> values = new HashMap<>();
    List<BadLine> faults = new ArrayList<>();
    fields.forEach(
        (field, read) -> {
          values.compute(field, (same, none) -> read.value());
          Stream.ofNullable(read.fault())
              .forEach(
                  fault -> faults.add(new BadLine(0, names.get(field) + " " + fault, read.hint())));
        });
    Object id = values.remove("id");
    InputStream answer =
        values.remove("answer") instanceof PackedText packed ? packed.drain() : NO_ANSWER;
    Map<String, String> puzzle = new HashMap<>(defaults);
    // A position says where the disks begin or end, so the usual peg does not apply.
    puzzle
        .keySet()
        .removeIf(
            field ->
                values.containsKey(
                    Map.of("from", "start", "to", "goal").getOrDefault(field, field)));
    values.forEach((field, value) -> puzzle.put(field, value.toString()));
    if (!puzzle.containsKey("disks")) {
      faults.add(lack("disks"));
    }
    if (!fields.containsKey("answer")) {
      faults.add(lack("answer"));
    }
    return faults.isEmpty()
        ? new Row(text.number(), id, Map.copyOf(puzzle), answer, null, null)
        : new Row(
            text.number(),
            id,
            Map.copyOf(puzzle),
            NO_ANSWER,
            faults.get(0).reason(),
            faults.get(0).hint());
  }

  private BadLine lack(String field) {
    return new BadLine(0, "the row has no " + names.get(field), new Hint.NameKey(field));
  }
}
