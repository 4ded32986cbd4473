package hanoi.cli;

import static hanoi.cli.Values.require;

import hanoi.cli.PuzzleRequest.Use;
import hanoi.formats.Format;
import hanoi.formats.JudgeInput;
import hanoi.formats.Layout;
import java.io.InputStream;
import java.util.function.Consumer;

/** A judge: the shape of its input and the wording of its output. */
record Judge(PuzzleRequest request, Format input, Layout layout) {

  static Judge of(Arguments args) {
    Format format = args.choice("FORMAT", Format.PEG);
    Format input = args.choice("input", format);
    String remedy = "choose one with --input, such as --input cses";
    require(input.hasJudge(), "no judge has %s input; %s", input, remedy);
    PuzzleRequest request = new PuzzleRequest(args, Use.SOLVING);
    request.requireTower();
    return new Judge(request, input, request.layout(format));
  }

  JudgeInput cases(InputStream in, Consumer<String> notes) {
    JudgeInput cases = new JudgeInput(input, request.names, in, notes).under(request.rule);
    if (request.pegs == 3 && !request.args.has("from") && !request.args.has("to")) {
      return cases;
    }
    return Values.naming(
        "--pegs, --from and --to", () -> cases.towers(request.pegs, request.first, request.last));
  }
}
