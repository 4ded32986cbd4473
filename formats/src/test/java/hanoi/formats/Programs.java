package hanoi.formats;

import java.util.List;

/** Outputs in the manner of first programs and of language models, all made up here. */
final class Programs {
  static final String LETTERS = "A,B,C";
  static final String NUMBERS = "1,2,3";
  static final String ZERO_BASED = "0,1,2";
  static final String SENTENCE = "Move disk %2$s from %3$s to %4$s~";
  static final String TRIPLE = "[%2$s, %3$s, %4$s], ";

  private Programs() {}

  static List<Program> wordings() {
    return List.of(
        new Program(LETTERS, "", "%3$s ==> %4$s~", ""),
        new Program("a,b,c", "", "%3$s->%4$s~", ""),
        new Program("X,Y,Z", "", "%3$s%4$s~", ""),
        new Program(NUMBERS, "TOTAL~", "%3$s %4$s~", ""),
        new Program(NUMBERS, "", "%3$s %4$s~", "TOTAL~"),
        new Program(NUMBERS, "", "%3$s %4$s~", "TOTAL moves~"),
        new Program(NUMBERS, "", "hop %1$s: de %3$s a %4$s~", ""),
        new Program("a,b,c", "", "mueve el disco %2$s de %3$s a %4$s~", ""),
        new Program(LETTERS, "", "Move a disk from '%3$s' to '%4$s'.~", "Have a nice day!"),
        new Program(LETTERS, "", "Move disk%2$s from%3$sto%4$s~", ""),
        new Program(NUMBERS, "", "T%3$s --> T%4$s~", ""),
        new Program(LETTERS, "请输入盘子数：", "第%1$s步：将%2$s号盘从%3$s移到%4$s~", "共TOTAL步"),
        new Program(LETTERS, "", "Переместить диск %2$s с %3$s на %4$s~", ""),
        new Program(LETTERS, "How tall? ", "disc %2$s from %3$s to %4$s~", ""),
        new Program(NUMBERS, "Disks (1-20): ", "disc %2$s from rod %3$s to rod %4$s~", ""),
        new Program(LETTERS, "", "%1$s) %3$s to %4$s~", "TOTAL moves in all"),
        new Program(LETTERS, "", "%3$s > %4$s, disk %2$s [%1$3s]~", ""),
        new Program(LETTERS, "", "%3$s --%2$s--> %4$s~", ""),
        new Program(ZERO_BASED, "", "Step %1$03d: disk %2$s, %3$s to %4$s~", "Time: 0.002 s"),
        new Program(
            LETTERS,
            "",
            "put the disc %2$s from %3$s to %4$s~",
            "Put disc 1 from %3$s on %4$s~",
            ""),
        new Program(
            NUMBERS,
            "n? ",
            "%1$s. Move disk %2$s from %3$s to %4$s~",
            "%1$s. Mvoe disk 1 form %3$s to %4$s~",
            ""),
        new Program(LETTERS, "", SENTENCE, "Move the top disk from %3$s to %4$s~", ""));
  }

  static List<Program> cluttered() {
    return List.of(
        new Program(LETTERS, "", SENTENCE + "A: %5$s~B: %6$s~C: %7$s~------~", ""),
        new Program(
            LETTERS, "", "After move %1$s:~%3$s -> %4$s~A: [%5$s] B: [%6$s] C: [%7$s]~", ""),
        new Program(LETTERS, "", SENTENCE + "  |  |  |~  A  B  C~", ""),
        new Program(NUMBERS, "", SENTENCE + "[[%5$s], [%6$s], [%7$s]]~", ""),
        new Program(
            LETTERS,
            "*** HANOI 2.0 ***~1. Solve~2. Quit~Choice: ",
            SENTENCE,
            "All disks went from A to C, as asked."),
        new Program(LETTERS, "All from A to C by way of B~", SENTENCE, "Total: TOTAL"),
        new Program(LETTERS, "", "%3$s-%4$s ", ""),
        new Program(NUMBERS, "Moves: ", "(%3$s,%4$s) ", ""),
        new Program(
            LETTERS, "", "\u001b[1;32mdisk %2$s\u001b[0m: \u001b[31m%3$s\u001b[0m to %4$s~", ""),
        new Program(LETTERS, "", "['%3$s', '%4$s']~", ""),
        new Program(
            NUMBERS,
            "| Step | Disk | From | To |~|---|---|---|---|~",
            "| %1$s | %2$s | %3$s | %4$s |~",
            ""));
  }

  static List<Program> replies() {
    return List.of(
        new Program(
            ZERO_BASED,
            "As in [1], it takes 2^n - 1 moves.~```csv~id,src,dst~",
            "%2$s,%3$s,%4$s~",
            "```~Done."),
        new Program(
            ZERO_BASED, "From [[3,2,1],[],[]]:~moves = [", TRIPLE, "]~to [[], [], [3, 2, 1]]."),
        new Program(
            ZERO_BASED,
            "Draft: [[1,0,1],[1,1,0],[1,0,1]]~```python~m = [ # go~",
            "  (%3$s, %4$s), # not 0 to 1~",
            "]~```"),
        new Program(
            LETTERS,
            "{\"moves\": [",
            "{\"disk\": %2$s, \"from\": \"%3$s\", \"to\": \"%4$s\"},",
            "]}"),
        new Program(NUMBERS, "(", "(%3$s %4$s) ", ")"),
        new Program(
            NUMBERS,
            "| peg 1 | peg 2 | peg 3 |~",
            "%1$s: disk %2$s from %3$s to %4$s~| peg 1 | peg 2 | peg 3 |~",
            "Press 1 to quit"),
        new Program(LETTERS, "[", "\"%3$s->%4$s\", ", "]"),
        new Program(LETTERS, "<think>A -> B~B -> A</think>", "%3$s -> %4$s~", ""),
        new Program(
            LETTERS,
            "A -> B~</think>B -> C~<answer>A -> B</answer><answer>",
            "%3$s -> %4$s~",
            "</answer>C -> A"),
        new Program(
            LETTERS,
            "```~",
            SENTENCE,
            "```~By this:~```c~void f(int n, char a, char b, char c) {~ f(n-1, a, c, b);~ f(n-1, b, a, c);~}~f(3, 'A', 'B', 'C');~```"));
  }
}
