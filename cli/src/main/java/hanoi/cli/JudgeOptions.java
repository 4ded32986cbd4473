package hanoi.cli;

import hanoi.formats.BadInputException;
import hanoi.formats.Format;
import hanoi.formats.JudgeInput;
import hanoi.formats.Layout;
import java.io.InputStream;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A judge: the shape of its input and the wording of its output. */
public final class JudgeOptions {
  @Parameters(index = "0", paramLabel = "FORMAT", description = "One of ${COMPLETION-CANDIDATES}.")
  Format format;

  @Option(
      names = "--input",
      paramLabel = "FORMAT",
      description = "Take the input of this format's judge instead.")
  @Nullable Format input;

  @Mixin WordingOptions wording;
  @Mixin PegOptions pegOptions;

  public PegSpec pegs() {
    return pegOptions.spec(PegSpec.Use.SOLVING);
  }

  public Layout layout() {
    if (!inputFormat().hasJudge()) {
      throw new BadInputException(
          "no judge has "
              + inputFormat()
              + " input; choose one with --input, such as --input cses");
    }
    pegs().requireTower();
    return wording.applyTo(pegs().layout(format));
  }

  public JudgeInput cases(InputStream in, Consumer<String> notes) {
    PegSpec pegs = pegs();
    JudgeInput cases = new JudgeInput(inputFormat(), pegs.names(), in, notes).under(pegs.rule());
    int count = pegs.pegs();
    int first = pegs.first();
    int last = pegs.last();
    return pegs.areTheUsual()
        ? cases
        : Flags.blaming("--pegs, --from and --to", () -> cases.towers(count, first, last));
  }

  private Format inputFormat() {
    return input == null ? format : input;
  }
}
