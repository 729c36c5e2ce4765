package gomoku.lab.selfplay;

import gomoku.ai.minimax.board.Cells;
import gomoku.ai.minimax.board.Defences;
import gomoku.ai.minimax.board.PatternBoard;
import gomoku.ai.minimax.board.Tactics;
import gomoku.ai.minimax.board.ThreatCounts;
import gomoku.ai.minimax.eval.Evaluation;
import gomoku.ai.minimax.eval.Evaluator;
import gomoku.ai.minimax.search.PvLine;
import gomoku.ai.minimax.search.Score;
import gomoku.ai.minimax.search.SearchEngine;
import gomoku.ai.minimax.search.SearchRequest;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Plays the engine against itself from random openings, to a fixed number of nodes, and draws training positions from that. */
public final class SelfPlay {
    /** A search mostly meets positions that good play would avoid, so some moves are made to explore. */
    private static final double EXPLORATION = 0.12;

    /** How much of a position's result is taken from the later course of the game rather than from its own search. */
    private static final double LAMBDA = 0.7;

    /** Quick games seldom last, so this share of them starts on a board that is already crowded. */
    private static final double LATE_START = 0.15;

    private static final int LATEST_START = 120;
    private static final int LONGEST_GAME = 210;
    private static final int MOST_IMBALANCE = 2 * Evaluation.UNIT;
    private static final int SHORT_WIN = 7;

    /** A long game whose scores have stayed this near to zero for so many moves has little more to teach. */
    private static final int DEAD_SCORE = Evaluation.UNIT / 8;

    private static final int DEAD_MOVES = 12;

    /** So short a search would spend half of its nodes on first moves that the policy rejects, so it gets only these. */
    private static final int BREADTH = 14;

    private record Option(int cell, int policyScore) {}

    private record Step(int ply, PvLine line, boolean followed, boolean quiet) {}

    private final SearchEngine engine;
    private final PatternBoard board;
    private final Evaluator evaluator;
    private final Openings openings;
    private final long nodes;
    private final SplittableRandom random;

    public SelfPlay(Evaluation evaluation, Evaluator.Factory evaluators, int size, long nodes, long seed) {
        this.nodes = nodes;
        engine = new SearchEngine(evaluation, evaluators, size, 1, 1 << 22);
        board = evaluators.newBoard(size);
        evaluator = evaluators.evaluator(board);
        random = new SplittableRandom(seed);
        openings = new Openings(evaluation, engine, board, random);
    }

    public List<TrainingPosition> playGame() {
        int latest = Math.min(LATEST_START, 2 * board.size() * board.size() / 3);
        openings.setUp(random.nextDouble() < LATE_START ? random.nextInt(latest) : 0, nodes / 8, MOST_IMBALANCE);
        var steps = new ArrayList<Step>();
        var tactics = new Tactics(board);
        int longest = Math.min(LONGEST_GAME, board.size() * (board.size() - 1));
        for (int dead = 0; dead < DEAD_MOVES && board.ply() < longest && tactics.evidentWin() == 0; ) {
            boolean quiet = (board.threatCounts(board.toMove() ^ 1) & ThreatCounts.FIVE) == 0;
            List<Option> options = quiet ? options() : List.of();
            SearchRequest request = new SearchRequest()
                    .nodes(nodes)
                    .among(options.stream()
                            .map(option -> Cells.point(option.cell()))
                            .toList())
                    .stopEarly()
                    .solving(false);
            PvLine line = engine.search(board.history(), request).get(0);
            int move = !options.isEmpty() && random.nextDouble() < EXPLORATION ? exploratoryMove(options) : line.move();
            steps.add(new Step(board.ply(), line, move == line.move(), quiet));
            if (Score.isProved(line.score()) && Math.abs(Score.plies(line.score())) <= SHORT_WIN) {
                break;
            }
            dead = Math.abs(line.score()) < DEAD_SCORE && board.ply() > longest / 3 ? dead + 1 : 0;
            board.play(move);
        }
        return positions(board.history(), steps);
    }

    /** The most promising lawful moves, best first. */
    private List<Option> options() {
        int[] cells = new int[board.size() * board.size()];
        int[] ratings = new int[cells.length];
        int listed = new Defences(board).list(cells);
        int count = listed == Defences.UNRESTRICTED ? board.nearby(cells) : listed;
        evaluator.rate(cells, count, ratings);
        return IntStream.range(0, count)
                .filter(i -> !board.isFoul(cells[i], board.toMove()))
                .mapToObj(i -> new Option(cells[i], ratings[i]))
                .sorted(Comparator.comparingInt(option -> -option.policyScore()))
                .limit(BREADTH)
                .toList();
    }

    /** A move drawn with odds that follow its policy score, somewhat flattened. */
    private int exploratoryMove(List<Option> options) {
        int choice = Cells.NONE;
        double best = Double.NEGATIVE_INFINITY;
        for (Option option : options) {
            double draw = option.policyScore() - 1.5 * Evaluation.UNIT * StrictMath.log(random.nextExponential());
            if (draw > best) {
                best = draw;
                choice = option.cell();
            }
        }
        return choice;
    }

    /** Works back from the end, so that each result knows of those after it, as far as the search's moves were played. */
    private List<TrainingPosition> positions(int[] game, List<Step> steps) {
        var positions = new ArrayList<TrainingPosition>();
        double later = 0;
        for (int i = steps.size() - 1; i >= 0; i--) {
            Step step = steps.get(i);
            int score = step.line().score();
            double result = Score.winRate(score);
            if (step.followed() && i < steps.size() - 1 && !Score.isProved(score)) {
                double lambda = step.quiet() ? LAMBDA : 1;
                result += lambda * (1 - later - result);
            }
            if (step.quiet()) {
                int best = Score.isLoss(score) ? Cells.NONE : step.line().move();
                positions.add(0, new TrainingPosition(board.size(), Arrays.copyOf(game, step.ply()), best, result));
            }
            later = result;
        }
        return positions;
    }
}
