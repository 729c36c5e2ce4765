package gomoku.lab.duel;

import gomoku.ai.minimax.board.Rules;
import gomoku.ai.minimax.eval.Evaluation;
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
import java.util.function.Supplier;

/**
 * The conditions of a match, in which each opening is played with both colours. A game ends when a result is proved, when both
 * sides find it all but decided, or when it is going nowhere.
 *
 * @param limit the first player's
 * @param otherLimit the second player's
 * @param openings taken in turn; if there are none, the second player makes one up for each pair
 */
public record GamePairs(int size, MoveLimit limit, MoveLimit otherLimit, List<int[]> openings, long seed) {
    private static final int DECISIVE_SCORE = 3 * Evaluation.UNIT;

    private record Player(SearchEngine engine, MoveLimit limit) {
        PvLine choose(int[] moves) {
            return engine.search(moves, limit.request()).get(0);
        }
    }

    /** How many pairs there can be before one repeats an earlier pair move for move. */
    int distinctPairs() {
        return openings.isEmpty() || limit.isTime() || otherLimit.isTime() ? Integer.MAX_VALUE : openings.size();
    }

    /** The first player's result in a pair: its wins less its losses, from -2 to 2. */
    int play(int pair, EngineConfig first, EngineConfig second) {
        int[] opening = openings.isEmpty()
                ? new StartPositions(second, size, new SplittableRandom(SharedJob.seed(seed, pair))).forMatch()
                : openings.get(pair % openings.size());
        Supplier<Player> one = () -> new Player(first.newEngine(size), limit);
        Supplier<Player> other = () -> new Player(second.newEngine(size), otherLimit);
        return playGame(opening, one.get(), other.get()) - playGame(opening, other.get(), one.get());
    }

    /** 1 if Black wins, -1 if White does, and 0 for a draw. */
    private int playGame(int[] opening, Player black, Player white) {
        var adjudicator = new DrawAdjudicator(size);
        int last = 0;
        for (int[] moves = opening; ; ) {
            int ply = moves.length;
            PvLine line = (ply % 2 == Rules.BLACK ? black : white).choose(moves);
            int score = ply % 2 == Rules.BLACK ? line.score() : -line.score();
            if (Score.isProved(score)
                    || Math.min(score, last) >= DECISIVE_SCORE
                    || Math.max(score, last) <= -DECISIVE_SCORE) {
                return Integer.signum(score);
            }
            last = score;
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
        String odds = otherLimit.equals(limit) ? "" : " against " + otherLimit;
        return "size " + size + ", " + limit + odds + " a move, seed " + seed + source;
    }
}
