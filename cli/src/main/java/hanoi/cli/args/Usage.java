package hanoi.cli.args;

import java.util.ArrayList;
import java.util.List;

/** What a command takes, and what its help says. The parser and the completion read it too. */
public final class Usage {
  private final String summary;
  private final List<Flag<?>> flags = new ArrayList<>();
  private String notes = "";
  private String examples = "";
  private boolean ignoresOtherWords;

  /** Begins with what the command does, in one line. */
  public Usage(String summary) {
    this.summary = summary;
  }

  /** Adds flags, in the order of the help. Operands are also given in this order. */
  public Usage takes(Flag<?>... more) {
    return takes(List.of(more));
  }

  /** Adds a group of flags that several commands share. */
  public Usage takes(List<Flag<?>> group) {
    flags.addAll(group);
    return this;
  }

  /** Sets the lines that the help shows between the flags and the examples. */
  public Usage notes(String lines) {
    notes = lines;
    return this;
  }

  /** Sets the examples, one on each line. */
  public Usage examples(String lines) {
    examples = lines;
    return this;
  }

  /** Lets surplus operands, unknown flags with one dash and repeated flags pass. */
  public Usage ignoringOtherWords() {
    ignoresOtherWords = true;
    return this;
  }

  String summary() {
    return summary;
  }

  List<Flag<?>> operands() {
    return flags.stream().filter(flag -> flag.spelling().isOperand()).toList();
  }

  /** The toggles and options, which are the flags that have dashes. */
  List<Flag<?>> namedFlags() {
    return flags.stream().filter(flag -> !flag.spelling().isOperand()).toList();
  }

  List<Flag<?>> flags() {
    return List.copyOf(flags);
  }

  /** Each long flag as it is typed, with {@code --help}. */
  List<String> longForms() {
    List<String> forms = new ArrayList<>(namedFlags().stream().map(Flag::toString).toList());
    forms.add("--help");
    return forms;
  }

  String noteLines() {
    return notes;
  }

  String exampleLines() {
    return examples;
  }

  boolean ignoresOtherWords() {
    return ignoresOtherWords;
  }
}
