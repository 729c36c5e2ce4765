package gomoku.ai.minimax.search;

import java.util.List;

/**
 * A move with the play that is expected after it.
 *
 * @param cells both sides' moves, never none
 * @param score the {@link Score} for the side that makes the first of them
 * @param winRate that side's expected result, from 0 to 1, as it is shown to people
 * @param depth the plies to which the line was searched
 * @param nodes the positions visited so far in the whole search
 */
public record PvLine(List<Integer> cells, int score, double winRate, int depth, long nodes) {
    public PvLine {
        cells = List.copyOf(cells);
    }

    public int move() {
        return cells.get(0);
    }
}
