package hanoi.cli;

import hanoi.formats.Guesser;
import hanoi.formats.Layout;
import java.util.Stack;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.IParameterConsumer;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** The flags that each replace one line of a layout. */
public final class WordingOptions {
  @Option(
      names = "--before",
      paramLabel = "TEMPLATE",
      parameterConsumer = AnyText.class,
      description = "A line before each case, with {case}, {disks} and {moves}.")
  @Nullable String before;

  @Option(
      names = "--line",
      paramLabel = "TEMPLATE",
      parameterConsumer = AnyText.class,
      description = "The line for a move, with {disk}, {from}, {to} and {step}.")
  @Nullable String line;

  @Option(
      names = "--after",
      paramLabel = "TEMPLATE",
      parameterConsumer = AnyText.class,
      description = "A line after each case, like --before; '' is a blank line.")
  @Nullable String after;

  public Layout applyTo(Layout layout) {
    Layout opened = with("--before", before, layout, Layout::withBefore);
    Layout lined = with("--line", line, opened, Layout::withLine);
    return with("--after", after, lined, Layout::withAfter);
  }

  public Guesser applyTo(Guesser guesser) {
    Guesser opened = with("--before", before, guesser, Guesser::withBefore);
    Guesser lined = with("--line", line, opened, Guesser::withLine);
    return with("--after", after, lined, Guesser::withAfter);
  }

  private static <T> T with(
      String flag, @Nullable String template, T layout, BiFunction<T, String, T> change) {
    return template == null ? layout : Flags.blaming(flag, () -> change.apply(layout, template));
  }

  /** Takes the next word whatever it is: picocli would refuse "--", and any that spells a flag. */
  static final class AnyText implements IParameterConsumer {
    @Override
    public void consumeParameters(Stack<String> words, ArgSpec flag, CommandSpec command) {
      String name = ((OptionSpec) flag).longestName();
      if (words.isEmpty()) {
        throw new ParameterException(command.commandLine(), name + " needs a template");
      }
      if (flag.getValue() != null && !command.parser().overwrittenOptionsAllowed()) {
        throw new ParameterException(command.commandLine(), name + " is given twice");
      }
      flag.setValue(words.pop());
    }
  }
}
