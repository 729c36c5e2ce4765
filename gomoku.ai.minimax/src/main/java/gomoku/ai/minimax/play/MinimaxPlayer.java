package gomoku.ai.minimax.play;

import gomoku.ai.minimax.board.Cells;
import gomoku.ai.minimax.book.ShippedBook;
import gomoku.ai.minimax.eval.Evaluations;
import gomoku.ai.minimax.negotiation.BookSurveys;
import gomoku.ai.minimax.negotiation.Negotiator;
import gomoku.ai.minimax.network.Networks;
import gomoku.ai.minimax.search.PvLine;
import gomoku.ai.minimax.search.SearchRequest;
import gomoku.ai.minimax.search.Searcher;
import gomoku.api.ai.AiOptions;
import gomoku.api.ai.AiPlayer;
import gomoku.api.ai.Budget;
import gomoku.api.ai.Thought;
import gomoku.api.ai.Turn;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.fouls.FoulRules;
import gomoku.api.rules.Action;
import gomoku.api.rules.RuleSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** One player at one level. Its tables last from move to move, and are made anew when the rules or the size change. */
public final class MinimaxPlayer implements AiPlayer {
    /** While there are fewer stones than this, even full strength picks freely among moves that are nearly equal. */
    private static final int OPENING_STONES = 4;

    private static final int OPENING_NOISE = 40;
    private static final double LOSING_RATE = 0.3;
    private static final double LEVEL_RATE = 0.55;
    private static final int STONES_OF_A_LONG_GAME = 60;
    private static final long NODES_FOR_A_DRAW_OFFER = 200_000;

    private record Tools(RuleSet rules, int size, Searcher searcher, Optional<GreedyChooser> greedy) {}

    private final Level level;
    private final AiOptions options;
    private final long seed;
    private @Nullable Tools tools;
    private @Nullable Negotiator negotiator;

    public MinimaxPlayer(Level level, AiOptions options) {
        this.level = level;
        this.options = level == Level.CHAMPION ? options : options.withThreads(1);
        seed = new SplittableRandom(options.seed().orElseGet(() -> new Random().nextLong())).nextLong();
        if (level == Level.CHAMPION) {
            Networks.USUAL.warmUp();
        }
    }

    @Override
    public Point chooseMove(Turn turn) {
        // A protocol may leave a move free and ask for offers after it. An analysis still wants the strongest move.
        Optional<Action> bargain = isPlayUnderProtocol(turn) ? bargain(turn) : Optional.empty();
        return bargain.flatMap(Action::point).orElseGet(() -> strongestMove(turn));
    }

    private static boolean isPlayUnderProtocol(Turn turn) {
        Budget budget = turn.budget();
        return turn.referee().opening().isPresent()
                && turn.decision().isOrdinary()
                && budget.lines() == 1
                && budget.searchMoves().isEmpty()
                && budget.nodes().isEmpty()
                && budget.depth().isEmpty();
    }

    private Point strongestMove(Turn turn) {
        Position position = turn.position();
        SplittableRandom random = random(turn);
        Tools current = tools(turn);
        Budget budget = turn.budget();
        boolean free = turn.decision().isOrdinary() && budget.searchMoves().isEmpty();
        boolean ignoresOpponent = random.nextDouble() < level.oversight();
        if (free && (ignoresOpponent || !level.looksAhead())) {
            Optional<Point> greedyMove =
                    current.greedy().flatMap(greedy -> greedy.choose(position, ignoresOpponent, level.noise(), random));
            if (greedyMove.isPresent()) {
                turn.report(Thought.about(List.of(greedyMove.get())).build());
                return greedyMove.get();
            }
        }
        boolean opening = position.board().stoneCount() < OPENING_STONES;
        SearchRequest request = request(turn)
                .among(free ? List.of() : turn.allowedPoints())
                .lines(budget.lines())
                .noise(budget.lines() > 1 ? 0 : Math.max(level.noise(), opening ? OPENING_NOISE : 0), random.nextLong())
                .reportTo(lines -> Thoughts.report(lines, current.searcher(), turn));
        budget.nodes().ifPresent(nodes -> request.nodes(Math.min(nodes, level.nodes())));
        budget.depth().ifPresent(depth -> request.depth(Math.min(depth, level.depth())));
        List<PvLine> lines = current.searcher().search(position, request);
        Thoughts.report(lines, current.searcher(), turn);
        return Cells.point(lines.get(0).move());
    }

    @Override
    public Optional<Action> negotiate(Turn turn) {
        return bargain(turn).or(() -> turn.decision().pointKind().map(kind -> Action.at(kind, strongestMove(turn))));
    }

    private Optional<Action> bargain(Turn turn) {
        Tools current = tools(turn);
        if (negotiator == null) {
            var book = new BookSurveys(ShippedBook.BOOK, current.rules(), level.bookStones());
            negotiator = new Negotiator(current.searcher(), book);
        }
        var effort = new LevelEffort(level, turn, Timing.average(turn));
        return negotiator.answer(turn, effort, new Random(random(turn).nextLong()));
    }

    /** Takes a draw when it stands clearly worse, or when a long game is level. */
    @Override
    public boolean acceptsDraw(Turn turn) {
        Position position = turn.position();
        if (!turn.decision().isOrdinary()) {
            return false;
        }
        SearchRequest request = request(turn).nodes(Math.min(level.nodes(), NODES_FOR_A_DRAW_OFFER));
        double movers = tools(turn).searcher().search(position, request).get(0).winRate();
        double rate = turn.state().colourOf(turn.seat()) == position.toMove() ? movers : 1 - movers;
        int size = position.board().size();
        boolean longGame = position.board().stoneCount() >= Math.min(STONES_OF_A_LONG_GAME, size * size / 2);
        return rate < (longGame ? LEVEL_RATE : LOSING_RATE);
    }

    /** Searches the opponent's position, which fills the hash table with the answers to its best moves. */
    @Override
    public void ponder(Turn turn) {
        if (level == Level.CHAMPION && Evaluations.existFor(turn.rules())) {
            tools(turn).searcher().search(turn.position(), new SearchRequest().stopWhen(turn::isStopped));
        }
    }

    private SearchRequest request(Turn turn) {
        SearchRequest request = level.request().time(Timing.of(turn)).stopWhen(turn::isStopped);
        // Whoever names one move wants a verdict on it, though there is nothing to choose.
        return turn.budget().searchMoves().size() == 1 ? request : request.stopEarly();
    }

    /** Chance that depends only on the seed and the step, so that a take-back does not disturb a repeated game. */
    private SplittableRandom random(Turn turn) {
        return new SplittableRandom(seed + turn.state().actionCount());
    }

    private Tools tools(Turn turn) {
        RuleSet rules = turn.rules();
        int size = turn.position().board().size();
        if (tools == null || tools.size() != size || !isSameGame(tools.rules(), rules)) {
            Optional<GreedyChooser> greedy = Evaluations.of(rules)
                    .filter(evaluation -> level.oversight() > 0)
                    .map(evaluation -> new GreedyChooser(evaluation, size));
            tools = new Tools(rules, size, Searchers.of(rules, size, options, level), greedy);
            negotiator = null;
        }
        return tools;
    }

    private static boolean isSameGame(RuleSet one, RuleSet other) {
        return one.equals(other)
                || (Evaluations.existFor(one) && FoulRules.of(one).equals(FoulRules.of(other)));
    }
}
