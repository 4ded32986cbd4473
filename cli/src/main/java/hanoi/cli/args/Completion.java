package hanoi.cli.args;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;

/** The completion script for bash and zsh. */
public final class Completion {

  /**
   * The frame of the script. Its cases match the words before the cursor, a bar, and the word at
   * the cursor.
   */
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

  /** The script for these commands, by their names. */
  public static String script(Map<String, Usage> usages) {
    StringBuilder cases = new StringBuilder();
    usages.forEach((command, usage) -> cases.append(casesOf(command, usage)));
    wordsAfter(usages.keySet())
        .forEach((typed, next) -> cases.append(when("'" + typed + " |'*", List.copyOf(next))));
    return SCRIPT.formatted(cases);
  }

  /** The cases for a command's flags, for their values, and for its first operand. */
  private static String casesOf(String command, Usage usage) {
    StringBuilder cases = new StringBuilder(when("'" + command + " '*'|-'*", usage.longForms()));
    for (Flag<?> flag : usage.namedFlags()) {
      cases.append(when("'" + command + " '*'" + flag + " |'*", flag.description().choices()));
    }
    if (!usage.operands().isEmpty()) {
      cases.append(when("'" + command + " |'*", usage.operands().get(0).description().choices()));
    }
    return cases.toString();
  }

  /** The words of the commands' names, by the word before them, which is empty for a first word. */
  private static Map<String, Set<String>> wordsAfter(Set<String> commands) {
    Map<String, Set<String>> wordsAfter = new LinkedHashMap<>();
    for (String command : commands) {
      String previous = "";
      for (String word : StringUtils.split(command)) {
        wordsAfter.computeIfAbsent(previous, first -> new LinkedHashSet<>()).add(word);
        previous = word;
      }
    }
    return wordsAfter;
  }

  private static String when(String pattern, List<?> choices) {
    String words = StringUtils.join(choices, " ");
    return choices.isEmpty() ? "" : "    " + pattern + ") choices='" + words + "' ;;\n";
  }
}
