package gomoku.ai.minimax.search;

import java.util.ArrayList;
import java.util.List;

/** The best line found so far from each ply of the search. */
final class PvTable {
    private final int[][] lines = new int[Search.MAX_PLY + 1][Search.MAX_PLY + 1];
    private final int[] lengths = new int[Search.MAX_PLY + 1];

    void clear(int ply) {
        lengths[ply] = 0;
    }

    /** Makes the line from this ply the given move, followed by the line from the next. */
    void extend(int ply, int move) {
        lines[ply][0] = move;
        System.arraycopy(lines[ply + 1], 0, lines[ply], 1, lengths[ply + 1]);
        lengths[ply] = lengths[ply + 1] + 1;
    }

    /** A move at the root, and the line that was just found after it. */
    List<Integer> startingWith(int move) {
        var line = new ArrayList<Integer>(List.of(move));
        for (int i = 0; i < lengths[1]; i++) {
            line.add(lines[1][i]);
        }
        return line;
    }
}
