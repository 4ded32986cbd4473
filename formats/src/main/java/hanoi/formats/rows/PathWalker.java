package hanoi.formats.rows;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/** Reads a row once, from start to end, and picks out the values at some paths. */
public final class PathWalker<V> {

  /** Reads the value that the parser stands at. */
  public interface ValueReader<V> {
    V read(FieldPath path, JsonParser parser) throws IOException;
  }

  private final JsonParser parser;
  private final ValueReader<V> reader;
  private final Consumer<String> topKeys;
  private final Set<FieldPath> repeated = new HashSet<>();

  /** Tells {@code topKeys} of each key of the row itself. */
  public PathWalker(JsonParser parser, ValueReader<V> reader, Consumer<String> topKeys) {
    this.parser = parser;
    this.reader = reader;
    this.topKeys = topKeys;
  }

  /** The values that the next JSON value has at these paths. */
  public Map<FieldPath, V> walk(List<FieldPath> paths) throws IOException {
    parser.nextToken();
    return walk(paths, 0);
  }

  /** The paths that led to more than one value, since an object had a key twice. */
  public Set<FieldPath> repeated() {
    return repeated;
  }

  private Map<FieldPath, V> walk(List<FieldPath> paths, int depth) throws IOException {
    for (FieldPath path : paths) {
      if (path.steps().size() == depth) {
        return Map.of(path, reader.read(path, parser));
      }
    }
    if (paths.isEmpty() || !parser.currentToken().isStructStart()) {
      parser.skipChildren();
      return Map.of();
    }
    return parser.currentToken() == JsonToken.START_OBJECT
        ? walkObject(paths, depth)
        : walkList(paths, depth);
  }

  private Map<FieldPath, V> walkObject(List<FieldPath> paths, int depth) throws IOException {
    Map<FieldPath, V> found = new HashMap<>();
    while (parser.nextToken() == JsonToken.PROPERTY_NAME) {
      String key = parser.currentName();
      if (depth == 0) {
        topKeys.accept(key);
      }
      List<FieldPath> inside =
          paths.stream().filter(path -> path.steps().get(depth).equals(key)).toList();
      inside.stream().filter(path -> found.remove(path) != null).forEach(repeated::add);
      parser.nextToken();
      found.putAll(walk(inside, depth + 1));
    }
    return found;
  }

  /** Any element may turn out to be the last, so a place from the end keeps that many in hand. */
  private Map<FieldPath, V> walkList(List<FieldPath> paths, int depth) throws IOException {
    Map<FieldPath, Map<Integer, V>> byPlace = new HashMap<>();
    int size = 0;
    for (; parser.nextToken() != JsonToken.END_ARRAY; size++) {
      int here = size;
      List<FieldPath> inside = new ArrayList<>();
      for (FieldPath path : paths) {
        if (path.steps().get(depth) instanceof Integer place && (place == here || place < 0)) {
          byPlace.computeIfAbsent(path, any -> new HashMap<>()).remove(here + place);
          inside.add(path);
        }
      }
      walk(inside, depth + 1)
          .forEach((path, value) -> requireNonNull(byPlace.get(path)).put(here, value));
    }
    Map<FieldPath, V> found = new HashMap<>();
    for (Map.Entry<FieldPath, Map<Integer, V>> candidates : byPlace.entrySet()) {
      int place = (Integer) candidates.getKey().steps().get(depth);
      V value = candidates.getValue().get(place < 0 ? size + place : place);
      if (value != null) {
        found.put(candidates.getKey(), value);
      }
    }
    return found;
  }
}
