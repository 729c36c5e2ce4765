package gomoku.ai.minimax.play;

import gomoku.ai.minimax.board.Cells;
import gomoku.ai.minimax.eval.Evaluations;
import gomoku.ai.minimax.search.Line;
import gomoku.ai.minimax.search.Request;
import gomoku.ai.minimax.search.Searcher;
import gomoku.api.ai.AiOptions;
import gomoku.api.ai.AiPlayer;
import gomoku.api.ai.Thought;
import gomoku.api.ai.Turn;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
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

    private static final int OPENING_WHIM = 40;
    private static final double LOSING_RATE = 0.3;
    private static final double LEVEL_RATE = 0.55;
    private static final int STONES_OF_A_LONG_GAME = 60;
    private static final long NODES_FOR_A_DRAW_OFFER = 200_000;

    private record Kit(RuleSet rules, int size, Searcher searcher, Optional<Instinct> instinct) {}

    private final Level level;
    private final AiOptions options;
    private final long seed;
    private @Nullable Kit kit;

    public MinimaxPlayer(Level level, AiOptions options) {
        this.level = level;
        this.options = level == Level.CHAMPION ? options : options.withThreads(1);
        seed = new SplittableRandom(options.seed().orElseGet(() -> new Random().nextLong())).nextLong();
    }

    @Override
    public Point chooseMove(Turn turn) {
        Position position = turn.position();
        SplittableRandom random = random(turn);
        Kit tools = kit(turn);
        boolean free = turn.decision().isOrdinary();
        boolean selfAbsorbed = random.nextDouble() < level.oversight();
        if (free && (selfAbsorbed || !level.looksAhead())) {
            Optional<Point> glance =
                    tools.instinct().flatMap(instinct -> instinct.choose(position, selfAbsorbed, level.whim(), random));
            if (glance.isPresent()) {
                turn.report(Thought.about(List.of(glance.get())).build());
                return glance.get();
            }
        }
        boolean opening = position.board().stoneCount() < OPENING_STONES;
        Request request = request(turn)
                .among(free ? List.of() : turn.decision().allowedPoints(position.board()))
                .lines(turn.budget().lines())
                .whim(
                        turn.budget().lines() > 1 ? 0 : Math.max(level.whim(), opening ? OPENING_WHIM : 0),
                        random.nextLong())
                .reportTo(lines -> Thoughts.report(lines, turn));
        List<Line> lines = tools.searcher().search(position, request);
        Thoughts.report(lines, turn);
        return Cells.point(lines.get(0).move());
    }

    @Override
    public Optional<Action> negotiate(Turn turn) {
        return new Negotiator(turn, kit(turn).searcher(), level, random(turn)).answer();
    }

    /** Takes a draw when it stands clearly worse, or when a long game is level. */
    @Override
    public boolean acceptsDraw(Turn turn) {
        Position position = turn.position();
        if (!turn.decision().isOrdinary()) {
            return false;
        }
        Request request = request(turn).nodes(Math.min(level.nodes(), NODES_FOR_A_DRAW_OFFER));
        double movers = kit(turn).searcher().search(position, request).get(0).winRate();
        double rate = turn.state().colourOf(turn.seat()) == position.toMove() ? movers : 1 - movers;
        int size = position.board().size();
        boolean longGame = position.board().stoneCount() >= Math.min(STONES_OF_A_LONG_GAME, size * size / 2);
        return rate < (longGame ? LEVEL_RATE : LOSING_RATE);
    }

    /** Searches the opponent's position, which fills the hash table with the answers to its best moves. */
    @Override
    public void ponder(Turn turn) {
        if (level == Level.CHAMPION && Evaluations.existFor(turn.rules())) {
            kit(turn).searcher().search(turn.position(), new Request().stopWhen(turn::isStopped));
        }
    }

    private Request request(Turn turn) {
        return level.request().brisk().time(Timing.of(turn)).stopWhen(turn::isStopped);
    }

    /** Chance that depends only on the seed and the step, so that a take-back does not disturb a repeated game. */
    private SplittableRandom random(Turn turn) {
        return new SplittableRandom(seed + turn.state().actionCount());
    }

    private Kit kit(Turn turn) {
        RuleSet rules = turn.rules();
        int size = turn.position().board().size();
        if (kit == null || kit.size() != size || !isSameGame(kit.rules(), rules)) {
            Optional<Instinct> instinct = Evaluations.of(rules)
                    .filter(evaluation -> level.oversight() > 0)
                    .map(evaluation -> new Instinct(evaluation, size));
            kit = new Kit(rules, size, Searchers.of(rules, size, options, level), instinct);
        }
        return kit;
    }

    private static boolean isSameGame(RuleSet one, RuleSet other) {
        return one.equals(other)
                || (Evaluations.existFor(one) && one.description().equals(other.description()));
    }
}
