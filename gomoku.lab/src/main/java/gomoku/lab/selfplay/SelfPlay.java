package gomoku.lab.selfplay;

import gomoku.ai.minimax.board.Board;
import gomoku.ai.minimax.board.Cells;
import gomoku.ai.minimax.board.Defences;
import gomoku.ai.minimax.board.Tactics;
import gomoku.ai.minimax.board.Tally;
import gomoku.ai.minimax.eval.Evaluation;
import gomoku.ai.minimax.eval.Judge;
import gomoku.ai.minimax.search.Engine;
import gomoku.ai.minimax.search.Line;
import gomoku.ai.minimax.search.Request;
import gomoku.ai.minimax.search.Score;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Plays the engine against itself from random openings, to a fixed number of nodes, and draws lessons from that. */
public final class SelfPlay {
    /** A search mostly meets positions that good play would avoid, so some moves are made on impulse. */
    private static final double IMPULSE = 0.12;

    /** How much of a position's result is taken from the later course of the game rather than from its own search. */
    private static final double HINDSIGHT = 0.7;

    /** Quick games seldom last, so this share of them starts on a board that is already crowded. */
    private static final double LATE_START = 0.15;

    private static final int LATEST_START = 120;
    private static final int LONGEST_GAME = 210;
    private static final int MOST_IMBALANCE = 2 * Evaluation.UNIT;
    private static final int SHORT_WIN = 7;

    /** A long game whose scores have stayed this near to zero for so many moves has little more to teach. */
    private static final int DEAD_SCORE = Evaluation.UNIT / 8;

    private static final int DEAD_MOVES = 12;

    /** So short a search would spend half of its nodes on first moves that have no promise, so it gets only these. */
    private static final int BREADTH = 14;

    private record Option(int cell, int promise) {}

    private record Step(int ply, Line line, boolean followed, boolean quiet) {}

    private final Engine engine;
    private final Board board;
    private final Judge judge;
    private final Openings openings;
    private final long nodes;
    private final SplittableRandom random;

    public SelfPlay(Evaluation evaluation, Judge.Source judges, int size, long nodes, long seed) {
        this.nodes = nodes;
        engine = new Engine(evaluation, judges, size, 1, 1 << 22);
        board = judges.newBoard(size);
        judge = judges.judge(board);
        random = new SplittableRandom(seed);
        openings = new Openings(evaluation, engine, board, random);
    }

    public List<Lesson> playGame() {
        int latest = Math.min(LATEST_START, 2 * board.size() * board.size() / 3);
        openings.setUp(random.nextDouble() < LATE_START ? random.nextInt(latest) : 0, nodes / 8, MOST_IMBALANCE);
        var steps = new ArrayList<Step>();
        var tactics = new Tactics(board);
        int longest = Math.min(LONGEST_GAME, board.size() * (board.size() - 1));
        for (int dead = 0; dead < DEAD_MOVES && board.ply() < longest && tactics.evidentWin() == 0; ) {
            boolean quiet = (board.tally(board.toMove() ^ 1) & Tally.FIVE) == 0;
            List<Option> options = quiet ? options() : List.of();
            Request request = new Request()
                    .nodes(nodes)
                    .among(options.stream()
                            .map(option -> Cells.point(option.cell()))
                            .toList())
                    .brisk()
                    .solving(false);
            Line line = engine.search(board.history(), request).get(0);
            int move = !options.isEmpty() && random.nextDouble() < IMPULSE ? impulse(options) : line.move();
            steps.add(new Step(board.ply(), line, move == line.move(), quiet));
            if (Score.isProved(line.score()) && Math.abs(Score.plies(line.score())) <= SHORT_WIN) {
                break;
            }
            dead = Math.abs(line.score()) < DEAD_SCORE && board.ply() > longest / 3 ? dead + 1 : 0;
            board.play(move);
        }
        return lessons(board.history(), steps);
    }

    /** The most promising lawful moves, best first. */
    private List<Option> options() {
        int[] cells = new int[board.size() * board.size()];
        int[] ratings = new int[cells.length];
        int listed = new Defences(board).list(cells);
        int count = listed == Defences.UNRESTRICTED ? board.nearby(cells) : listed;
        judge.rate(cells, count, ratings);
        return IntStream.range(0, count)
                .filter(i -> !board.isFoul(cells[i], board.toMove()))
                .mapToObj(i -> new Option(cells[i], ratings[i]))
                .sorted(Comparator.comparingInt(option -> -option.promise()))
                .limit(BREADTH)
                .toList();
    }

    /** A move drawn with odds that follow its promise, somewhat flattened. */
    private int impulse(List<Option> options) {
        int choice = Cells.NONE;
        double best = Double.NEGATIVE_INFINITY;
        for (Option option : options) {
            double draw = option.promise() - 1.5 * Evaluation.UNIT * StrictMath.log(random.nextExponential());
            if (draw > best) {
                best = draw;
                choice = option.cell();
            }
        }
        return choice;
    }

    /** Works back from the end, so that each result knows of those after it, as far as the search's moves were played. */
    private List<Lesson> lessons(int[] game, List<Step> steps) {
        var lessons = new ArrayList<Lesson>();
        double later = 0;
        for (int i = steps.size() - 1; i >= 0; i--) {
            Step step = steps.get(i);
            int score = step.line().score();
            double result = Score.winRate(score);
            if (step.followed() && i < steps.size() - 1 && !Score.isProved(score)) {
                double hindsight = step.quiet() ? HINDSIGHT : 1;
                result += hindsight * (1 - later - result);
            }
            if (step.quiet()) {
                int best = Score.isLoss(score) ? Cells.NONE : step.line().move();
                lessons.add(0, new Lesson(board.size(), Arrays.copyOf(game, step.ply()), best, result));
            }
            later = result;
        }
        return lessons;
    }
}
