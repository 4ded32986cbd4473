package hanoi.formats;

import static hanoi.formats.rows.Members.member;
import static hanoi.formats.text.BadInputException.require;
import static java.nio.charset.StandardCharsets.UTF_8;

import hanoi.formats.rows.AnswerText;
import hanoi.formats.rows.OtherReply;
import hanoi.formats.rows.RowReader;
import hanoi.formats.scan.BadLine;
import hanoi.formats.text.BadInputException;
import hanoi.formats.text.Hint;
import hanoi.formats.words.Words;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/**
 * Reads answers and their puzzles, a row at a time, from JSON Lines, from one array of rows, or
 * from one object.
 */
public final class Rows {
  private static final List<String> SETTINGS =
      List.of("disks", "pegs", "from", "to", "start", "goal", "rule");
  private static final List<String> FIELDS =
      Stream.concat(Stream.of("id", "answer"), SETTINGS.stream()).toList();

  /** A position says where the disks begin or end, so the usual peg does not apply. */
  private static final Map<String, String> OVERRULED_BY = Map.of("from", "start", "to", "goal");

  private static final Pattern STEP = Pattern.compile("\\[(-?\\d{1,9})]|[^.\\[]+");
  private static final int MAX_SETTING = 1000;

  /**
   * One row, or text that stands in the place of one.
   *
   * @param line the number of its first line or, in an array, its place there
   * @param id a string, a number or a boolean, if it has one
   * @param puzzle the fields that say what was asked, as text, without those that are missing
   * @param answer the answer's text in UTF-8, or null if it has none
   * @param fault why the row cannot be used, if it cannot
   * @param hint what may mend that
   */
  public record Row(
      long line,
      @Nullable Object id,
      Map<String, String> puzzle,
      @Nullable InputStream answer,
      @Nullable String fault,
      @Nullable Hint hint) {}

  private final RowReader reader;
  private final Map<String, String> paths;
  private final Map<String, String> defaults;

  /**
   * A reader of one file. Nothing is read before the first row is asked for.
   *
   * @param in the file, in UTF-8 or in UTF-16 with a byte-order mark; it is not closed
   * @param paths for each field that goes by another name, its path as in jq, such as {@code
   *     doc.disks}
   * @param defaults for each field that a row may lack, its value
   * @throws BadInputException if a path is for an unknown field
   */
  public Rows(InputStream in, Map<String, String> paths, Map<String, String> defaults) {
    paths.keySet().forEach(Rows::requireField);
    this.reader = new RowReader(in);
    this.paths = Map.copyOf(paths);
    this.defaults = Map.copyOf(defaults);
  }

  /**
   * Refuses a name that no field of a row has.
   *
   * @param name the name of a field, such as {@code disks}
   * @throws BadInputException with a message that lists the fields
   */
  public static void requireField(String name) {
    String all = String.join(", ", FIELDS);
    require(FIELDS.contains(name), Words.quote(name) + " is none of the fields " + all);
  }

  /**
   * Reads the next row. One that cannot be used has a fault, and costs only itself.
   *
   * @return the row, or null after the last
   * @throws IOException if the stream cannot be read
   * @throws BadInputException if the text is no JSON at all, or has no row
   */
  public @Nullable Row next() throws IOException {
    Object id = null;
    try {
      JsonNode row = reader.next();
      if (row == null) {
        return null;
      }
      id = id(find(row, "id"));
      return new Row(reader.number(), id, puzzle(row), answer(row), null, null);
    } catch (BadLine e) {
      return new Row(reader.number(), id, Map.of(), null, e.reason(), e.hint());
    } catch (OutOfMemoryError full) {
      // What filled the heap was this row's alone, and is garbage now.
      String reason = "the row does not fit in memory";
      return new Row(reader.number(), id, Map.of(), null, reason, new Hint.EnlargeHeap());
    }
  }

  private static @Nullable Object id(JsonNode id) {
    if (id.isNumber() || id.isBoolean()) {
      return id.isNumber() ? id.numberValue() : (Object) id.booleanValue();
    }
    return id.isContainer() ? id.toString() : id.stringValueOpt().orElse(null);
  }

  private Map<String, String> puzzle(JsonNode row) {
    Map<String, String> own = new HashMap<>();
    SETTINGS.forEach(field -> own.put(field, setting(field, find(row, field))));
    own.values().removeIf(String::isEmpty);
    Map<String, String> puzzle = new HashMap<>(defaults);
    puzzle.keySet().removeIf(field -> own.containsKey(OVERRULED_BY.get(field)));
    puzzle.putAll(own);
    if (!puzzle.containsKey("disks")) {
      throw lack("disks");
    }
    return Map.copyOf(puzzle);
  }

  /** A table with gaps has NaN or "" in them, and turns 3 into 3.0. */
  private String setting(String field, JsonNode value) {
    boolean position = OVERRULED_BY.containsValue(field);
    if (position && value.isArray() && value.valueStream().allMatch(JsonNode::isArray)) {
      String stacks = value.toString().replace("],[", "/");
      return stacks.replaceAll("^\\[\\[|]]$|\"|\\.0+\\b", "");
    }
    String text =
        value.isNumber() ? value.asString().replaceFirst("NaN|\\.0+$", "") : value.asString("");
    String shape = position ? ", or a list of disks for each peg" : " or a number";
    if (value.isContainer()) {
      throw BadLine.ofWhole(name(field) + " must be a string" + shape);
    } else if (!position && text.length() > MAX_SETTING) {
      throw BadLine.ofWhole(name(field) + " has more than " + MAX_SETTING + " characters");
    }
    return value.isNull() ? "" : text;
  }

  private @Nullable InputStream answer(JsonNode row) {
    JsonNode answer = find(row, "answer");
    if (answer.isMissingNode()) {
      throw lack("answer");
    }
    if (!paths.containsKey("answer")) {
      requireNoOtherReply(row);
    }
    String text = new AnswerText(name("answer")).of(answer);
    return text == null ? null : new ByteArrayInputStream(text.getBytes(UTF_8));
  }

  private void requireNoOtherReply(JsonNode row) {
    List<JsonNode> fields = FIELDS.stream().map(field -> find(row, field)).toList();
    Optional<String> other = OtherReply.keyIn(row, fields);
    if (other.isPresent()) {
      String reason = ", 'answer' may be the reference and not the reply";
      throw BadLine.inField("answer", "beside " + Words.quote(other.get()) + reason);
    }
  }

  /** Follows a path as jq does, unless the row has a key of that name. */
  private JsonNode find(JsonNode row, String field) {
    if (!paths.containsKey(field) && paths.containsValue(field)) {
      return MissingNode.getInstance();
    }
    String path = paths.getOrDefault(field, field);
    JsonNode node = row;
    for (Matcher step = STEP.matcher(path); step.find(); ) {
      int index = NumberUtils.toInt(step.group(1));
      int place = index < 0 ? node.size() + index : index;
      node = step.group(1) == null ? member(node, step.group()) : node.path(place);
    }
    return row.has(path) ? row.get(path) : node;
  }

  private BadLine lack(String field) {
    return BadLine.inField(field, "the row has no " + name(field));
  }

  private String name(String field) {
    return Words.quote(paths.getOrDefault(field, field));
  }
}
