package hanoi.cli.request;

import static hanoi.cli.args.Refusals.require;

import hanoi.cli.args.Arguments;
import hanoi.cli.args.Flag;
import hanoi.cli.args.Value;
import hanoi.core.Position;
import hanoi.core.Puzzle;
import hanoi.core.Rule;
import java.util.List;
import java.util.Optional;

/** How a user wants a tower of any height to move: over which pegs, where to, under which rule. */
public final class TowerRequest {
  public static final Flag<Optional<String>> FROM =
      Flag.option("from", "PEG", Value.text())
          .help("The tower's first peg, if not the leftmost.")
          .optional();

  public static final Flag<Optional<String>> TO =
      Flag.option("to", "PEG", Value.text())
          .help("The tower's last peg, if not the rightmost. For check N, any will do too.")
          .optional();

  public static final Flag<Rule> RULE =
      Flag.option("rule", "RULE", Value.oneOf(List.of(Rule.values()), "rule"))
          .help("Allow only moves between adjacent pegs, or only 1 to 2, 2 to 3 and 3 to 1.")
          .orElse(Rule.CLASSIC);

  public static final List<Flag<?>> FLAGS = List.of(FROM, TO, Pegs.COUNT, Pegs.NAMES, RULE);

  private final Arguments args;
  private final Pegs pegs;
  private final Rule rule;
  private final int first;
  private final int last;
  private final boolean endsAnywhere;

  /** Reads the {@link #FLAGS}. */
  public TowerRequest(Arguments args, Purpose purpose) {
    this.args = args;
    pegs = Pegs.of(args.get(Pegs.COUNT), args);
    rule = args.get(RULE);
    first = args.read(FROM, name -> pegs.find(name, purpose)).orElse(1);
    endsAnywhere = purpose != Purpose.SOLVING && args.get(TO).filter(pegs::meansAny).isPresent();
    if (endsAnywhere) {
      last = first == pegs.count() ? 1 : pegs.count();
    } else {
      last = args.read(TO, name -> pegs.find(name, purpose)).orElse(pegs.count());
    }
  }

  public Pegs pegs() {
    return pegs;
  }

  public Rule rule() {
    return rule;
  }

  /** The peg on which the tower starts. */
  public int first() {
    return first;
  }

  /** The peg on which the tower ends. If any will do, it is one of them. */
  int last() {
    return last;
  }

  /** Whether the tower may end on any peg but its first. */
  boolean endsAnywhere() {
    return endsAnywhere;
  }

  /** Whether nothing but the three usual pegs, from left to right, is asked for. */
  boolean hasDefaultPegs() {
    return pegs.count() == Position.MIN_PEGS && !args.has(FROM) && !args.has(TO);
  }

  /** Refuses a restricted rule beside something that knows only the classic one. */
  public void requireNoRule(String other) {
    String reason = "%s: the %s rule does not go with %s";
    require(rule == Rule.CLASSIC, reason, args.label(RULE), rule, other);
  }

  /** Refuses settings under which no tower can move. */
  void requireMovable() {
    if (pegs.count() > Position.MIN_PEGS) {
      requireNoRule("more than three pegs");
    }
    boolean bothGiven = args.has(FROM) && args.has(TO);
    require(
        first != last,
        "%s and %s are both peg %s%s; they must differ",
        args.label(FROM),
        args.label(TO),
        pegs.names().name(first),
        bothGiven ? "" : " (by default, the tower goes from the first peg to the last)");
  }

  /** The puzzle of moving so many disks from the first peg to the last. */
  Puzzle puzzle(int disks) {
    requireMovable();
    if (disks > Puzzle.MAX_DISKS_UNDER_RULE) {
      requireNoRule("more than " + Puzzle.MAX_DISKS_UNDER_RULE + " disks");
    }
    return pegs.count() == Position.MIN_PEGS
        ? Puzzle.tower(disks, first, last, rule)
        : Puzzle.tower(disks, pegs.count(), first, last);
  }
}
