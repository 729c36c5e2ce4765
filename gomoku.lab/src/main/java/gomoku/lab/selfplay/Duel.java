package gomoku.lab.selfplay;

import gomoku.ai.minimax.board.PatternBoard;
import gomoku.ai.minimax.eval.Evaluation;
import gomoku.ai.minimax.eval.Evaluator;
import gomoku.ai.minimax.search.PvLine;
import gomoku.ai.minimax.search.Score;
import gomoku.ai.minimax.search.SearchEngine;
import gomoku.ai.minimax.search.SearchRequest;
import gomoku.ai.minimax.time.TimeManager;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;

/**
 * A quick match between two evaluations under one search, to choose between them. Each opening is played with both
 * colours, a game ends when a result is proved, and the clock is the thread's own, so other work does not disturb it.
 */
public final class Duel {
    private static final int LONGEST_GAME = 150;
    private static final long OPENING_NODES = 8000;
    private static final int MOST_IMBALANCE = Evaluation.UNIT / 2;
    private static final int WARM_UP_GAMES = 10;
    private static final int GAMES_BETWEEN_REPORTS = 100;
    private static final long MEMORY = 16 << 20;

    /** The first player's results. */
    public record Standing(int won, int lost, int drawn) {
        public int games() {
            return won + lost + drawn;
        }

        Standing after(int result) {
            return new Standing(won + (result > 0 ? 1 : 0), lost + (result < 0 ? 1 : 0), drawn + (result == 0 ? 1 : 0));
        }

        @Override
        public String toString() {
            double score = (won + drawn / 2.0) / games();
            double margin = 1.96 * Math.sqrt(((won + drawn / 4.0) / games() - score * score) / games());
            return String.format(
                    Locale.ROOT,
                    "%d-%d-%d: %.1f%%, %+.0f Elo (%+.0f to %+.0f)",
                    won,
                    lost,
                    drawn,
                    100 * score,
                    elo(score),
                    elo(score - margin),
                    elo(score + margin));
        }

        private static double elo(double score) {
            return -400 * Math.log10(1 / Math.max(0, Math.min(1, score)) - 1);
        }
    }

    private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    private final List<SearchEngine> players;
    private final PatternBoard board;
    private final Openings openings;
    private final long nanos;

    public Duel(
            Evaluation evaluation,
            Evaluator.Factory first,
            Evaluator.Factory second,
            int size,
            Duration move,
            long seed) {
        players = List.of(
                new SearchEngine(evaluation, first, size, 1, MEMORY),
                new SearchEngine(evaluation, second, size, 1, MEMORY));
        board = evaluation.newBoard(size);
        var umpire = new SearchEngine(evaluation, second, size, 1, MEMORY);
        openings = new Openings(evaluation, umpire, board, new SplittableRandom(seed));
        nanos = move.toNanos();
    }

    public Standing play(int games, PrintStream log) {
        var standing = new Standing(0, 0, 0);
        for (int game = -WARM_UP_GAMES; game < games; game += 2) {
            openings.setUp(0, OPENING_NODES, MOST_IMBALANCE);
            int start = board.ply();
            for (int colour = 0; colour < 2; colour++) {
                board.rewind(start);
                int result = playOut(colour);
                standing = game < 0 ? standing : standing.after(result);
            }
            if (game >= 0 && (standing.games() % GAMES_BETWEEN_REPORTS == 0 || standing.games() >= games)) {
                log.println(standing);
            }
        }
        return standing;
    }

    /** 1 if the first player wins with this colour, -1 if it loses, and 0 for a draw. */
    private int playOut(int colour) {
        while (board.ply() < Math.min(LONGEST_GAME, board.size() * board.size())) {
            int mover = board.toMove() ^ colour;
            var time = new TimeManager(threads::getCurrentThreadCpuTime, nanos, nanos);
            PvLine line = players.get(mover)
                    .search(board.history(), new SearchRequest().time(time).stopEarly())
                    .get(0);
            if (Score.isProved(line.score())) {
                return Score.isWin(line.score()) == (mover == 0) ? 1 : -1;
            }
            board.play(line.move());
        }
        return 0;
    }
}
