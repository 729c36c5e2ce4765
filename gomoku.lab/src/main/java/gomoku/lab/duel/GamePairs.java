package gomoku.lab.duel;

import gomoku.ai.minimax.board.Rules;
import gomoku.ai.minimax.search.PvLine;
import gomoku.ai.minimax.search.Score;
import gomoku.ai.minimax.search.SearchEngine;
import gomoku.lab.selfplay.DrawAdjudicator;
import gomoku.lab.selfplay.EngineConfig;
import gomoku.lab.selfplay.SharedJob;
import gomoku.lab.selfplay.StartPositions;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;

/**
 * The conditions of a match, in which each opening is played with both colours. A game ends when a result is proved.
 *
 * @param openings taken in turn; if there are none, the second player makes one up for each pair
 */
public record GamePairs(int size, MoveLimit limit, List<int[]> openings, long seed) {
    /** The first player's result in a pair: its wins less its losses, from -2 to 2. */
    int play(int pair, EngineConfig first, EngineConfig second) {

        int[] opening = openings.isEmpty()
                ? new StartPositions(second, size, new SplittableRandom(SharedJob.seed(seed, pair))).forMatch()
                : openings.get(pair % openings.size());
        return playGame(opening, first, second) - playGame(opening, second, first);
    }

    /** 1 if Black wins, -1 if White does, and 0 for a draw. */
    private int playGame(int[] opening, EngineConfig black, EngineConfig white) {
        List<SearchEngine> engines = List.of(black.newEngine(size), white.newEngine(size));
        var adjudicator = new DrawAdjudicator(size);
        for (int[] moves = opening; ; ) {
            int ply = moves.length;
            PvLine line = engines.get(ply % 2).search(moves, limit.request()).get(0);
            if (Score.isProved(line.score())) {
                return Score.isWin(line.score()) == (ply % 2 == Rules.BLACK) ? 1 : -1;
            }
            if (adjudicator.isDrawn(ply, line.score())) {
                return 0;
            }
            moves = Arrays.copyOf(moves, ply + 1);
            moves[ply] = line.move();
        }
    }

    @Override
    public String toString() {
        String source =
                openings.isEmpty() ? "" : ", openings " + Integer.toHexString(Arrays.deepHashCode(openings.toArray()));
        return "size " + size + ", " + limit + " a move, seed " + seed + source;
    }
}
