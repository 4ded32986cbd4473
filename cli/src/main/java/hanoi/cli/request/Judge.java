package hanoi.cli.request;

import static hanoi.cli.args.Refusals.require;

import hanoi.cli.args.Arguments;
import hanoi.cli.args.Flag;
import hanoi.cli.args.Refusals;
import hanoi.formats.Format;
import hanoi.formats.JudgeInput;
import hanoi.formats.Layout;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * A judge as a user asks for it.
 *
 * @param tower how the tower of each case moves, as far as the input does not say
 * @param input the format whose judge takes this input
 * @param layout the wording of its output
 */
public record Judge(TowerRequest tower, Format input, Layout layout) {
  public static final Flag<Format> NAME =
      Flag.operand("FORMAT", LayoutRequest.FORMAT_NAME).help("The judge.").required();

  public static final Flag<Optional<Format>> INPUT_FORMAT =
      Flag.option("input", "FORMAT", LayoutRequest.FORMAT_NAME)
          .help("Take the input of this format's judge instead.")
          .optional();

  /** All that describes a judge, but for its name. */
  public static final List<Flag<?>> FLAGS =
      Stream.of(List.<Flag<?>>of(INPUT_FORMAT), TowerRequest.FLAGS, LayoutRequest.TEMPLATES)
          .flatMap(List::stream)
          .toList();

  /** The judge of a format, as the {@link #FLAGS} change it. */
  public static Judge of(Format format, Arguments args) {
    Format input = args.get(INPUT_FORMAT).orElse(format);
    String remedy = "choose one with --input, such as --input cses";
    require(input.hasJudge(), "no judge has %s input; %s", input, remedy);
    TowerRequest tower = new TowerRequest(args, Purpose.SOLVING);
    tower.requireMovable();
    return new Judge(tower, input, LayoutRequest.layout(format, tower.pegs(), args));
  }

  /**
   * The reader of this judge's input.
   *
   * @param notes is told of each title that is skipped
   */
  public JudgeInput cases(InputStream in, Consumer<String> notes) {
    JudgeInput cases = new JudgeInput(input, tower.pegs().names(), in, notes).under(tower.rule());
    if (tower.hasDefaultPegs()) {
      return cases;
    }
    return Refusals.naming(
        "--pegs, --from and --to",
        () -> cases.towers(tower.pegs().count(), tower.first(), tower.last()));
  }
}
