package hanoi.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** A step of the build: writes the completion script for bash and zsh. */
public final class Completion {

  /** Its cases match the words before the cursor, a bar, and the word at the cursor. */
  private static final String SCRIPT =
      """
      # Completion for hanoi, in bash and zsh.
      if [ -n "${ZSH_VERSION-}" ]; then
        autoload -U +X compinit bashcompinit
        type compdef >/dev/null || compinit
        bashcompinit
      fi
      _complete_hanoi() {
        local word=${COMP_WORDS[COMP_CWORD]} choices=
        case "${COMP_WORDS[*]:1:$((COMP_CWORD - 1))} |$word" in
      %s  esac
        COMPREPLY=($(compgen -W "$choices" -- "$word"))
      }
      complete -o default -F _complete_hanoi hanoi
      """;

  private Completion() {}

  /** Takes the file to write. */
  public static void main(String[] args) throws IOException {
    StringBuilder cases = new StringBuilder();
    for (Command command : Command.values()) {
      cases.append(when("'" + command + " '*'|-'*", Flags.names(command)));
      for (Flag flag : Flags.of(command)) {
        String place = flag.isOperand() ? "" : "'*'--" + flag.name() + " ";
        cases.append(when("'" + command + " " + place + "|'*", Flags.choices(command, flag)));
      }
    }
    List<String[]> names =
        Stream.of(Command.values()).map(name -> name.toString().split(" ")).toList();
    cases.append(when("' |'*", names.stream().map(name -> name[0]).distinct().toList()));
    cases.append(
        when("'checker |'*", names.stream().flatMap(name -> Stream.of(name).skip(1)).toList()));
    Files.writeString(Path.of(args[0]), SCRIPT.formatted(cases));
  }

  private static String when(String pattern, List<?> choices) {
    String words = StringUtils.join(choices, " ");
    return choices.isEmpty() ? "" : "    " + pattern + ") choices='" + words + "' ;;\n";
  }
}
