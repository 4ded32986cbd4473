package hanoi.cli.request;

import hanoi.cli.args.Arguments;
import hanoi.formats.Guesser;

/** Tells a guesser what a user has said of the answers. It guesses the rest. */
public final class GuesserRequest {
  private GuesserRequest() {}

  /** A guesser that knows the pegs' names, if they were given. */
  public static Guesser guesser(Pegs pegs) {
    Guesser guesser = new Guesser();
    return pegs.givenNames().map(guesser::withPegNames).orElse(guesser);
  }

  /** A guesser that knows whichever of the names, the format and the templates were given. */
  public static Guesser guesser(Pegs pegs, Arguments args) {
    Guesser guesser = guesser(pegs);
    if (args.has(LayoutRequest.FORMAT)) {
      guesser = guesser.withFormat(args.get(LayoutRequest.FORMAT));
    }
    guesser = args.read(LayoutRequest.BEFORE, guesser::withBefore).orElse(guesser);
    guesser = args.read(LayoutRequest.LINE, guesser::withLine).orElse(guesser);
    return args.read(LayoutRequest.AFTER, guesser::withAfter).orElse(guesser);
  }
}
