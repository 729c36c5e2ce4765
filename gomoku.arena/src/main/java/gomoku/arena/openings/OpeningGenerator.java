package gomoku.arena.openings;

import gomoku.api.Ruling;
import gomoku.api.board.Board;
import gomoku.api.board.Point;
import gomoku.api.rules.GameState;
import gomoku.api.rules.Referee;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;

/** Makes up openings of three to six stones in which neither side is clearly ahead. */
public final class OpeningGenerator {
    private static final int FEWEST_STONES = 3;
    private static final int MOST_STONES = 6;
    /** The stones lie within this many steps of a spot, so that they bear on each other. */
    private static final int SPREAD = 3;

    private static final int CANDIDATES = 24;
    private static final double TOLERANCE = 0.08;

    private final OpeningEvaluator evaluator;

    public OpeningGenerator(OpeningEvaluator evaluator) {
        this.evaluator = evaluator;
    }

    /** The first of the seed's candidates that is nearly even, or else the most even of them. */
    public List<Point> generate(Referee referee, long seed) throws InterruptedException {
        SplittableRandom random = new SplittableRandom(seed);
        List<Point> best = List.of();
        double leastImbalance = Double.POSITIVE_INFINITY;
        for (int tried = 0; tried < CANDIDATES && leastImbalance > TOLERANCE; tried++) {
            List<Point> stones = scatter(referee.start().board(), random);
            Ruling<GameState> state = OpeningReplay.play(stones, referee);
            if (state.isAccepted()) {
                double rate = evaluator
                        .winRate(referee, state.value())
                        .orElseGet(
                                () -> LineCountEvaluator.winRate(state.value().position()));
                if (Math.abs(rate - 0.5) < leastImbalance) {
                    leastImbalance = Math.abs(rate - 0.5);
                    best = stones;
                }
            }
        }
        return best;
    }

    private static List<Point> scatter(Board board, SplittableRandom random) {
        Point spot = new Point(random.nextInt(1, board.size() - 1), random.nextInt(1, board.size() - 1));
        int wanted = random.nextInt(FEWEST_STONES, MOST_STONES + 1);
        Set<Point> stones = new LinkedHashSet<>();
        while (stones.size() < wanted) {
            Point stone = spot.plus(random.nextInt(-SPREAD, SPREAD + 1), random.nextInt(-SPREAD, SPREAD + 1));
            if (board.contains(stone)) {
                stones.add(stone);
            }
        }
        return List.copyOf(stones);
    }
}
