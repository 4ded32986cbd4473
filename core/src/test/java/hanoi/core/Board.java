package hanoi.core;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Random;
import java.util.function.BiPredicate;
import java.util.stream.Stream;

/** An independent model of the puzzle: a position is the peg of each disk, smallest first. */
record Board(int pegs, List<Integer> pegOfDisk) {
  static Board tower(int disks, int pegs, int peg) {
    return new Board(pegs, Collections.nCopies(disks, peg));
  }

  static Board random(int disks, Random random) {
    return new Board(3, random.ints(disks, 1, 4).boxed().toList());
  }

  static List<List<Integer>> moves(Plan plan, Solver solver) {
    List<List<Integer>> moves = new ArrayList<>();
    plan.play(solver, (disk, from, to) -> moves.add(List.of(disk, from, to)));
    return moves;
  }

  Position position() {
    List<List<Integer>> stacks =
        Stream.<List<Integer>>generate(ArrayList::new).limit(pegs).toList();
    for (int disk = pegOfDisk.size(); disk >= 1; disk--) {
      stacks.get(pegOfDisk.get(disk - 1) - 1).add(disk);
    }
    return Position.of(pegOfDisk.size(), stacks);
  }

  private boolean allows(int disk, int from, int to) {
    return disk >= 1
        && to >= 1
        && to <= pegs
        && pegOfDisk.indexOf(from) == disk - 1
        && !pegOfDisk.subList(0, disk).contains(to);
  }

  private Board with(int disk, int peg) {
    List<Integer> next = new ArrayList<>(pegOfDisk);
    next.set(disk - 1, peg);
    return new Board(pegs, next);
  }

  /** Plays the moves, failing the test at an illegal one. */
  Board after(List<List<Integer>> moves) {
    Board board = this;
    for (List<Integer> move : moves) {
      if (!board.allows(move.get(0), move.get(1), move.get(2))) {
        throw new AssertionError(move + " is illegal on " + board);
      }
      board = board.with(move.get(0), move.get(2));
    }
    return board;
  }

  /** Takes the distances from the goal, and always the smallest disk and then the leftmost peg. */
  List<List<Integer>> firstShortestPath(Map<Board, Integer> distances) {
    for (int disk = 1; disk <= pegOfDisk.size(); disk++) {
      for (int to = 1; to <= pegs; to++) {
        int from = pegOfDisk.get(disk - 1);
        if (allows(disk, from, to) && distances.get(with(disk, to)) < distances.get(this)) {
          List<List<Integer>> path = with(disk, to).firstShortestPath(distances);
          path.add(0, List.of(disk, from, to));
          return path;
        }
      }
    }
    return new ArrayList<>();
  }

  /** Breadth-first search: the distance to every position. */
  Map<Board, Integer> distances() {
    return distances((from, to) -> true);
  }

  Map<Board, Integer> distances(BiPredicate<Integer, Integer> rule) {
    Map<Board, Integer> distances = new HashMap<>(Map.of(this, 0));
    Queue<Board> queue = new ArrayDeque<>(List.of(this));
    for (Board board = queue.poll(); board != null; board = queue.poll()) {
      for (int from = 1; from <= pegs; from++) {
        int disk = board.pegOfDisk.indexOf(from) + 1;
        for (int to = 1; to <= pegs; to++) {
          if (board.allows(disk, from, to)
              && rule.test(from, to)
              && distances.putIfAbsent(board.with(disk, to), distances.get(board) + 1) == null) {
            queue.add(board.with(disk, to));
          }
        }
      }
    }
    return distances;
  }
}
