package gomoku.ai.basic;

import gomoku.api.ai.AiOptions;
import gomoku.api.ai.AiPlayer;
import gomoku.api.ai.AiProvider;
import gomoku.api.ai.Turn;
import gomoku.api.board.Board;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.rules.LineRules;
import gomoku.api.text.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;

/** A player that answers at once: with the point that it prefers, or else with any safe one near the stones. */
abstract class BasicAi implements AiProvider {
    private final String id;
    private final Text name;
    private final Text summary;
    private final int strength;

    BasicAi(String id, Text name, Text summary, int strength) {
        this.id = id;
        this.name = name;
        this.summary = summary;
        this.strength = strength;
    }

    abstract Optional<Point> prefer(CandidateMoves moves);

    @Override
    public String id() {
        return id;
    }

    @Override
    public String name() {
        return name.toString();
    }

    @Override
    public String summary() {
        return summary.toString();
    }

    @Override
    public int strength() {
        return strength;
    }

    @Override
    public boolean analyses() {
        return false;
    }

    @Override
    public AiPlayer create(AiOptions options) {
        // Unlike Random itself, SplittableRandom starts differently from neighbouring seeds.
        return new Player(
                options.seed().isPresent()
                        ? new Random(new SplittableRandom(options.seed().getAsLong()).nextLong())
                        : new Random());
    }

    private final class Player implements AiPlayer {
        private final Random random;
        private final Map<LineRules, ShapeReader> readers = new HashMap<>();

        Player(Random random) {
            this.random = random;
        }

        @Override
        public Point chooseMove(Turn turn) {
            Board board = turn.position().board();
            List<Point> allowed = turn.allowedPoints();
            List<Point> candidates = new ArrayList<>(allowed.isEmpty() ? board.vacantPoints() : allowed);
            Collections.shuffle(candidates, random);
            CandidateMoves moves = moves(turn, candidates);
            return prefer(moves).orElseGet(moves::nearTheStones);
        }

        @Override
        public boolean acceptsDraw(Turn turn) {
            CandidateMoves moves = moves(turn, turn.position().board().vacantPoints());
            return moves.wouldSettleForDraw(turn.state().colourOf(turn.seat()));
        }

        private CandidateMoves moves(Turn turn, List<Point> candidates) {
            Position position = turn.position();
            RuleProbe probe = new RuleProbe(turn.rules());
            ShapeReader reader =
                    readers.computeIfAbsent(probe.lineRules(position.board().size()), ShapeReader::new);
            return new CandidateMoves(position, candidates, probe, reader);
        }
    }
}
