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
import gomoku.lab.selfplay.SelfPlayGame.ScoredMove;
import gomoku.lab.selfplay.SelfPlayGame.Step;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Plays the engine against itself, to a fixed number of nodes a move. */
public final class SelfPlay {
    /** A search mostly meets positions that good play would avoid, so this share of the moves is drawn at random. */
    private static final double EXPLORATION = 0.12;

    private static final double EXPLORATION_TEMPERATURE = 1.5 * Evaluation.UNIT;

    // So short a search would spend half of its nodes on first moves that the policy rejects. It gets the policy's
    // favourites, and a few drawn from the rest, so that a move which the policy overlooks can still be taught.
    private static final int FAVOURITES = 12;
    private static final int OUTSIDERS = 3;

    private static final int RISK_FOR_ALL_NODES = 3 * Evaluation.UNIT / 2;
    private static final int QUIET_SAVING = 6;

    private static final int SHORT_WIN = 7;
    private static final int GAMES_IN_A_BATCH = 100;

    /** What is played: the board's size, and the nodes and number of scored moves of each search. */
    public record Settings(int size, long nodes, int lines) {}

    private record Candidate(int cell, int policyScore) {}

    private final Settings settings;
    private final SearchEngine engine;
    private final PatternBoard board;
    private final Evaluator evaluator;
    private final StartPositions starts;
    private final SplittableRandom random;

    public SelfPlay(EngineConfig config, Settings settings, long seed) {
        this.settings = settings;
        engine = config.newEngine(settings.size());
        board = config.evaluators().newBoard(settings.size());
        evaluator = config.evaluators().evaluator(board);
        random = new SplittableRandom(seed);
        starts = new StartPositions(config, settings.size(), random);
    }

    /** Plays what the folder lacks of at least so many games. The files are the same however the work is shared. */
    public static void fill(
            Path folder, EngineConfig config, Settings settings, int games, long seed, int threads, PrintStream log)
            throws IOException {
        int batch = Math.min(games, GAMES_IN_A_BATCH);
        int batches = (games - 1) / batch + 1;
        String plan = String.format(
                Locale.ROOT,
                "self-play in batches of %d: %s, %s, %s, seed %d",
                batch,
                Variant.of(config.classical()),
                config,
                settings,
                seed);
        new SharedJob(folder, GameFiles.EXTENSION, plan)
                .run(
                        batches,
                        threads,
                        number -> {
                            var selfPlay = new SelfPlay(config, settings, SharedJob.seed(seed, number));
                            return GameFiles.encode(Stream.generate(selfPlay::playGame)
                                    .limit(batch)
                                    .toList());
                        },
                        (number, bytes) -> {
                            log.printf(Locale.ROOT, "Games: %d of %d%n", (number + 1) * batch, batches * batch);
                            return true;
                        });
    }

    public SelfPlayGame playGame() {
        board.load(starts.forTraining(settings.nodes() / 8));
        var steps = new ArrayList<Step>();
        for (int stone : board.history()) {
            steps.add(new Step(stone, List.of()));
        }
        var tactics = new Tactics(board);
        var adjudicator = new DrawAdjudicator(board.size());
        for (boolean over = false; !over && tactics.evidentWin() == 0; ) {
            boolean forced = (board.threatCounts(board.toMove() ^ 1) & ThreatCounts.FIVE) != 0;
            List<Candidate> candidates = forced ? List.of() : candidates();
            List<ScoredMove> best = search(candidates);
            int score = best.get(0).score();
            boolean exploring = !candidates.isEmpty() && random.nextDouble() < EXPLORATION;
            int move = exploring ? sample(candidates).cell() : best.get(0).cell();
            steps.add(new Step(move, forced ? List.of() : best));
            over = adjudicator.isDrawn(board.ply(), score)
                    || (Score.isProved(score) && Math.abs(Score.plies(score)) <= SHORT_WIN);
            board.play(move);
        }
        return new SelfPlayGame(board.size(), steps);
    }

    /** The best moves by the last whole depth, since scores of different depths cannot be compared. */
    private List<ScoredMove> search(List<Candidate> candidates) {
        var depths = new ArrayList<List<PvLine>>();
        SearchRequest request = new SearchRequest()
                .nodes(candidates.isEmpty() ? settings.nodes() / QUIET_SAVING : nodes())
                .among(candidates.stream().map(each -> Cells.point(each.cell())).toList())
                .lines(candidates.isEmpty() ? 1 : settings.lines())
                .stopEarly()
                .solving(false)
                .reportTo(depths::add);
        List<PvLine> last = engine.search(board.history(), request);
        List<PvLine> lines = depths.isEmpty() ? last.subList(0, 1) : depths.get(depths.size() - 1);
        return lines.stream()
                .map(line -> new ScoredMove(line.move(), line.score()))
                .toList();
    }

    /** A search has little to teach where the evaluation is sure of itself, as on a board that is blocked all over. */
    private long nodes() {
        int risk = Math.min(RISK_FOR_ALL_NODES, evaluator.downside() + evaluator.upside());
        return Math.max(settings.nodes() / QUIET_SAVING, settings.nodes() * risk / RISK_FOR_ALL_NODES);
    }

    private List<Candidate> candidates() {
        int[] cells = new int[board.size() * board.size()];
        int[] ratings = new int[cells.length];
        int listed = new Defences(board).list(cells);
        int count = listed == Defences.UNRESTRICTED ? board.nearby(cells) : listed;
        evaluator.rate(cells, count, ratings);
        List<Candidate> all = IntStream.range(0, count)
                .filter(i -> !board.isFoul(cells[i], board.toMove()))
                .mapToObj(i -> new Candidate(cells[i], ratings[i]))
                .sorted(Comparator.comparingInt(each -> -each.policyScore()))
                .collect(Collectors.toCollection(ArrayList::new));
        int kept = Math.min(all.size(), FAVOURITES + OUTSIDERS);
        for (int place = FAVOURITES; place < kept; place++) {
            Collections.swap(all, place, all.indexOf(sample(all.subList(place, all.size()))));
        }
        return all.subList(0, kept);
    }

    /** Draws from the softmax of the policy scores, by the Gumbel-max trick. */
    private Candidate sample(List<Candidate> candidates) {
        Candidate choice = candidates.get(0);
        double best = Double.NEGATIVE_INFINITY;
        for (Candidate each : candidates) {
            double draw = each.policyScore() - EXPLORATION_TEMPERATURE * StrictMath.log(random.nextExponential());
            if (draw > best) {
                best = draw;
                choice = each;
            }
        }
        return choice;
    }
}
