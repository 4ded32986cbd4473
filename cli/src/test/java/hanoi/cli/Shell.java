package hanoi.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** Runs bash scripts as a user would, with the packaged archive unpacked and on the PATH. */
final class Shell {
  static final Path CHECKOUT = Path.of(System.getProperty("basedir")).getParent();
  static final Path HOME = unpack();

  /** Under the profile for coverage, the scripts' JVMs get this JVM's agent too. */
  private static final String COVERAGE_AGENT =
      ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
          .filter(flag -> flag.startsWith("-javaagent:") && flag.contains("jacoco"))
          .map(flag -> "'" + flag + "'")
          .findFirst()
          .orElse("");

  /**
   * The JVM ignores TMPDIR, so scripts get a java that passes it on. The optimising compiler would
   * double the cost of a short run, so it is off unless a script sets JIT_LEVEL=4.
   */
  private static final Path JAVA_HOME = wrapJava();

  /** This only ends a script that hangs. The longest takes under a minute on an idle machine. */
  private static final int MINUTES_UNTIL_HUNG = 20;

  private Shell() {}

  private static Path unpack() {
    try {
      Path home = Files.createTempDirectory("unpacked here ");
      Process tar =
          new ProcessBuilder(
                  "tar",
                  "xzf",
                  System.getProperty("archive"),
                  "--strip-components=1",
                  "-C",
                  home.toString())
              .start();
      assertThat(tar.onExit().join().exitValue()).isZero();
      return home;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Path wrapJava() {
    try {
      Path home = Files.createTempDirectory("java");
      Path bin = Files.createDirectory(home.resolve("bin"));
      String flags = " -Djava.io.tmpdir=\"$TMPDIR\" -XX:TieredStopAtLevel=${JIT_LEVEL:-1}";
      wrap(bin, "java", COVERAGE_AGENT + flags);
      for (String tool : List.of("javac", "jar", "jfr", "jlink")) {
        wrap(bin, tool, "-J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC");
      }
      return home;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void wrap(Path bin, String tool, String flags) throws IOException {
    String real = Path.of(System.getProperty("java.home"), "bin", tool).toString();
    Path script = bin.resolve(tool);
    Files.writeString(script, "#!/bin/sh\nexec '%s' %s \"$@\"\n".formatted(real, flags));
    assertThat(script.toFile().setExecutable(true)).isTrue();
  }

  /** All that a script prints, standard error included. Each has a temporary folder of its own. */
  static String run(Path folder, String script) throws IOException, InterruptedException {
    Path log = Files.createTempFile(HOME, "log", null);
    ProcessBuilder builder =
        new ProcessBuilder("bash")
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile());
    Map<String, String> environment = builder.environment();
    environment
        .keySet()
        .removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
    environment.put("JAVA_HOME", JAVA_HOME.toString());
    environment.put(
        "PATH",
        "%s/bin:%s/bin:%s/bin:%s"
            .formatted(HOME, JAVA_HOME, System.getProperty("java.home"), System.getenv("PATH")));
    environment.put("TMPDIR", Files.createTempDirectory("script").toString());
    environment.put("HANOI_HOME", HOME.toString());
    environment.put("CHECKOUT", CHECKOUT.toString());
    // Messages are in English, and the checkout may lie in a folder of any name.
    environment.put("LC_ALL", "C.UTF-8");
    environment.remove("LANGUAGE");
    Process bash = builder.start();
    // Sent as bytes, so that this JVM's locale cannot garble it; the braces have it read whole.
    try (OutputStream in = bash.getOutputStream()) {
      in.write(("{\n" + script + "\n} </dev/null").getBytes(UTF_8));
    }
    if (!bash.waitFor(MINUTES_UNTIL_HUNG, TimeUnit.MINUTES)) {
      bash.descendants().forEach(ProcessHandle::destroyForcibly);
      bash.destroyForcibly();
      throw new AssertionError("the script hangs, after printing: " + Files.readString(log));
    }
    return Files.readString(log);
  }
}
