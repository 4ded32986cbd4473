package hanoi.bench.run;

import hanoi.bench.JmhMain;
import hanoi.formats.text.BadInputException;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.SystemUtils;
import org.openjdk.jmh.util.Utils;

/**
 * A JVM for forks.
 *
 * @param spec an optional JDK folder, and then flags; empty for this JVM as it is
 */
public record Jvm(String spec) {
  public static final Jvm THIS = new Jvm("");

  /** Refuses a JVM that cannot load the benchmarks, in its own words. */
  public void requireStart() {
    List<String> command = new ArrayList<>(List.of(executable()));
    command.addAll(flags());
    command.addAll(
        List.of("--dry-run", "-cp", SystemUtils.JAVA_CLASS_PATH, JmhMain.class.getName()));
    String reason = String.join(" ", Utils.tryWith(command.toArray(String[]::new)));
    if (!reason.isEmpty()) {
      throw new BadInputException(
          "the JVM '" + spec + "' cannot start: " + StringUtils.normalizeSpace(reason));
    }
  }

  /** Whether this is the JVM that runs the race, with no further flags. */
  public boolean isThis() {
    return spec.isEmpty();
  }

  /** A name with the spec, if there is one. */
  public String label(String name) {
    return isThis() ? name : name + " [" + spec + "]";
  }

  String executable() {
    return folder().isEmpty() ? Utils.getCurrentJvm() : new File(folder(), "bin/java").getPath();
  }

  List<String> flags() {
    return List.copyOf(Utils.splitQuotedEscape(spec.substring(folder().length())));
  }

  /** All that stands before the first flag, since a folder's name may have spaces. */
  private String folder() {
    return spec.split("(^|\\s+)-\\S", 2)[0];
  }
}
