package hanoi.cli.show;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.errorprone.annotations.FormatMethod;
import hanoi.core.Move;
import hanoi.core.Position;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The frames as one picture that plays by itself, in SMIL. It has a background of its own, since an
 * image cannot see the page's. Peg names are words, so nothing needs escaping.
 */
public final class Svg {
  private static final int MARGIN = 24;
  private static final int BASE = 10;
  private static final int NAME_SIZE = 18;
  private static final int CAPTION_SIZE = 20;

  /** The rests before the first move and after the last, in beats. A move takes one beat. */
  private static final int OPENING = 1;

  private static final int CLOSING = 4;

  /** When a disk has lifted, crossed and dropped, within its beat. */
  private static final double[] PHASES = {0, 0.25, 0.6, 0.85};

  private final Frames frames;
  private final StringBuilder svg = new StringBuilder();
  private final DecimalFormat decimal =
      new DecimalFormat("0.######", DecimalFormatSymbols.getInstance(Locale.ROOT));
  private final int beats;
  private final String timing;
  private final int thickness;
  private final int widest;
  private final int spacing;
  private final int width;
  private final int floor;

  private Svg(Frames frames, double speed) {
    this.frames = frames;
    beats = OPENING + frames.moves().size() + CLOSING;
    timing = "dur='" + decimal.format(beats / speed) + "s' repeatCount='indefinite'";
    thickness = Math.max(14, Math.min(28, 300 / Math.max(1, frames.disks())));
    widest = Math.max(150, Math.min(260, 90 + 12 * frames.disks()));
    Stream<String> names = IntStream.rangeClosed(1, frames.pegs()).mapToObj(frames.names()::name);
    spacing = Math.max(widest, width(names, NAME_SIZE)) + 16;
    Stream<String> captions =
        IntStream.rangeClosed(0, frames.moves().size()).mapToObj(frames::caption);
    width = 2 * MARGIN + Math.max(frames.pegs() * spacing, width(captions, CAPTION_SIZE));
    floor = MARGIN + (Math.max(2, frames.disks()) + 2) * thickness;
  }

  /** The picture of these frames, played at a number of moves a second. */
  public static byte[] of(Frames frames, double speed) {
    return new Svg(frames, speed).draw().getBytes(UTF_8);
  }

  /** The width of the widest text. In few fonts is a column wider than three fifths of the size. */
  private static int width(Stream<String> texts, int fontSize) {
    return texts.mapToInt(Width::of).max().orElseThrow() * fontSize * 3 / 5;
  }

  private String draw() {
    int height = floor + BASE + 2 * MARGIN + NAME_SIZE + CAPTION_SIZE;
    add(
        "<svg xmlns='http://www.w3.org/2000/svg' width='%s' height='%s' viewBox='0 0 %1$s %2$s' role='img'",
        width, height);
    add(" font-family='system-ui, sans-serif' text-anchor='middle' fill='#1f2933'>");
    add("<title>Tower of Hanoi</title>");
    add(
        "<rect x='1' y='1' width='%s' height='%s' rx='14' fill='#fbf9f4' stroke='#d9d4c7'/>",
        width - 2, height - 2);
    int top = MARGIN + thickness * 3 / 2;
    for (int peg = 1; peg <= frames.pegs(); peg++) {
      add(
          "<rect x='%s' y='%s' width='8' height='%s' rx='4' fill='#a8a08e'/>",
          x(peg) - 4, top, floor - top + BASE / 2);
      add(
          "<text id='peg-%s' x='%s' y='%s' font-size='%s' font-weight='600'>%s</text>",
          peg, x(peg), floor + BASE + 6 + NAME_SIZE, NAME_SIZE, frames.names().name(peg));
    }
    add(
        "<rect x='%s' y='%s' width='%s' height='%s' rx='5' fill='#7d7565'/>",
        MARGIN, floor, width - 2 * MARGIN, BASE);
    for (int disk = frames.disks(); disk >= 1; disk--) {
      drawDisk(disk);
    }
    add(
        "<g transform='translate(%s %s)' font-size='%s' style='font-variant-numeric:tabular-nums'>",
        width / 2, height - MARGIN + 4, CAPTION_SIZE);
    for (int frame = 0; frame <= frames.moves().size(); frame++) {
      drawCaption(frame);
    }
    add("</g>\n</svg>");
    return svg.toString();
  }

  private void drawDisk(int disk) {
    int size =
        frames.disks() == 1
            ? widest * 2 / 3
            : 48 + (widest - 48) * (disk - 1) / (frames.disks() - 1);
    int hue = 280 * (disk - 1) / Math.max(4, frames.disks() - 1);
    add("<g id='disk-%s' transform='translate(%s)'>", disk, place(disk, 0));
    add(
        "<rect x='%s' y='%s' width='%s' height='%s' rx='%s' fill='hsl(%s,78%%,72%%)' stroke='hsl(%6$s,45%%,42%%)'/>",
        -size / 2, -thickness / 2, size, thickness - 1, thickness / 2 - 1, hue);
    add("<text y='%s' font-size='%s'>%s</text>", thickness / 5 + 1, thickness / 2 + 3, disk);
    List<String> times = new ArrayList<>(List.of("0"));
    List<String> places = new ArrayList<>(List.of(place(disk, 0)));
    int above = MARGIN + thickness / 2;
    for (int made = 0; made < frames.moves().size(); made++) {
      Move move = frames.moves().get(made);
      if (move.disk() == disk) {
        for (double phase : PHASES) {
          times.add(time(OPENING + made + phase));
        }
        places.addAll(
            List.of(
                place(disk, made),
                x(move.from()) + " " + above,
                x(move.to()) + " " + above,
                place(disk, made + 1)));
      }
    }
    times.add("1");
    places.add(place(disk, frames.moves().size()));
    add(
        "<animateTransform attributeName='transform' type='translate' %s keyTimes='%s' values='%s'/>\n</g>",
        timing, String.join(";", times), String.join(";", places));
  }

  /** A move's words show from when its disk lifts until the next does. */
  private void drawCaption(int frame) {
    boolean first = frame == 0;
    boolean last = frame == frames.moves().size();
    add(
        "<text%s>%s<animate attributeName='visibility' calcMode='discrete' %s keyTimes='0%s%s' values='%svisible%s'/></text>",
        first ? "" : " visibility='hidden'",
        frames.caption(frame),
        timing,
        first ? "" : ";" + time(OPENING + frame - 1),
        last ? "" : ";" + time(OPENING + frame),
        first ? "" : "hidden;",
        last ? "" : ";hidden");
  }

  /** The middle of a disk that is at rest. */
  private String place(int disk, int frame) {
    Position position = frames.positions().get(frame);
    int peg = position.pegOf(disk);
    return x(peg) + " " + (floor - position.stack(peg).indexOf(disk) * thickness - thickness / 2);
  }

  private int x(int peg) {
    return (width + (2 * peg - 1 - frames.pegs()) * spacing) / 2;
  }

  private String time(double beat) {
    return decimal.format(beat / beats);
  }

  /** Adds an element, whose single quotes become double ones. That spares them backslashes. */
  @FormatMethod
  private void add(String element, Object... values) {
    svg.append(element.formatted(values).replace('\'', '"')).append('\n');
  }
}
