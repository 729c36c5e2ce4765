package gomoku.lab.study;

import gomoku.ai.minimax.board.Cells;
import gomoku.ai.minimax.play.Searchers;
import gomoku.ai.minimax.search.PvLine;
import gomoku.ai.minimax.search.Score;
import gomoku.ai.minimax.search.SearchRequest;
import gomoku.ai.minimax.search.Searcher;
import gomoku.api.ai.AiOptions;
import gomoku.api.board.Colour;
import gomoku.api.board.Move;
import gomoku.api.board.Outcome;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.rules.RuleSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.SplittableRandom;

/** Plays the engine against itself from random openings. A fixed number of nodes a move makes a seed repeat them. */
final class OwnGames {
    static final int SIZE = 15;

    private static final int REACH = 3;
    private static final int LONGEST_GAME = 150;
    private static final double MOST_IMBALANCE = 0.3;

    /** A position, and the win rate that the engine gave the side to move; empty where it had proved the result. */
    record Moment(Position position, OptionalDouble winRate) {}

    /** A game after its opening. One that goes on for too long is a draw. */
    record Played(List<Moment> moments, Optional<Colour> winner) {}

    private final RuleSet rules;
    private final long nodes;
    private final Searcher engine;
    private final SplittableRandom random;

    OwnGames(RuleSet rules, long nodes, long seed) {
        this.rules = rules;
        this.nodes = nodes;
        engine = Searchers.of(rules, SIZE, AiOptions.DEFAULT);
        random = new SplittableRandom(seed);
    }

    Played next() {
        Position position = opening();
        while (Math.abs(Score.winRate(search(position).score()) - 0.5) > MOST_IMBALANCE) {
            position = opening();
        }
        List<Moment> moments = new ArrayList<>();
        while (position.outcome().isEmpty() && position.moveCount() < LONGEST_GAME) {
            PvLine best = search(position);
            moments.add(new Moment(
                    position,
                    Score.isProved(best.score()) ? OptionalDouble.empty() : OptionalDouble.of(best.winRate())));
            position = play(position, Cells.point(best.move()));
        }
        return new Played(moments, position.outcome().flatMap(Outcome::winner));
    }

    private PvLine search(Position position) {
        return engine.search(position, new SearchRequest().nodes(nodes)).get(0);
    }

    private Position opening() {
        Position position = Position.empty(SIZE);
        for (int stones = 3 + random.nextInt(3); position.moveCount() < stones; ) {
            Point point = position.board()
                    .centre()
                    .plus(random.nextInt(-REACH, REACH + 1), random.nextInt(-REACH, REACH + 1));
            position = position.board().isVacant(point) ? play(position, point) : position;
        }
        return position;
    }

    private Position play(Position position, Point point) {
        return rules.play(position, Move.at(position.toMove(), point)).value();
    }
}
