package hanoi.cli;

import hanoi.cli.args.Completion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A step of the build, which writes the completion script. */
public final class CompletionFile {
  private CompletionFile() {}

  /** Takes the file to write. */
  public static void main(String[] args) throws IOException {
    Files.writeString(Path.of(args[0]), Completion.script(Commands.usages()));
  }
}
