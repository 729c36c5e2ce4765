package gomoku.ai.minimax;

import static org.junit.jupiter.api.Assertions.assertTrue;

import gomoku.api.Ruling;
import gomoku.api.board.Board;
import gomoku.api.board.Colour;
import gomoku.api.board.Move;
import gomoku.api.board.Outcome;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.format.MoveList;
import gomoku.api.fouls.FoulRuleSet;
import gomoku.api.fouls.FoulRules;
import gomoku.api.rules.LineRules;
import gomoku.api.rules.RuleSet;
import gomoku.rules.gomoku.Caro;
import gomoku.rules.gomoku.CaroExact;
import gomoku.rules.gomoku.Freestyle;
import gomoku.rules.gomoku.Standard;
import gomoku.rules.omok.Omok;
import gomoku.rules.renju.Renju;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;

/** Positions for tests, judged by the real rule sets. */
public final class Positions {
    public static final RuleSet FREESTYLE = new Freestyle();
    public static final RuleSet STANDARD = new Standard();
    public static final RuleSet CARO = new Caro();
    public static final RuleSet RENJU = new Renju();
    public static final RuleSet OMOK = new Omok();
    public static final RuleSet FOUR_IN_A_ROW = new InARow(4);
    public static final List<RuleSet> RULES =
            List.of(FREESTYLE, STANDARD, CARO, new CaroExact(), RENJU, OMOK, FOUR_IN_A_ROW, new InARow(6));

    /** A rule set that the engine has never heard of, and can know only by its description. */
    private record InARow(int length) implements RuleSet {
        @Override
        public String id() {
            return "row-" + length;
        }

        @Override
        public String name() {
            return length + " in a row";
        }

        @Override
        public Ruling<Position> play(Position position, Move move) {
            Position next = position.after(move);
            return Ruling.accepted(move.point()
                    .flatMap(point -> LineRules.inARow(length).winAt(next.board(), point, move.colour()))
                    .map(next::endedBy)
                    .orElse(next));
        }

        @Override
        public Optional<LineRules> description() {
            return Optional.of(LineRules.inARow(length));
        }
    }

    /** Any mixture of fouls, which the engine can know only by the description. */
    public record Described(FoulRules rules) implements FoulRuleSet {
        @Override
        public String id() {
            return "described";
        }

        @Override
        public String name() {
            return id();
        }

        @Override
        public Ruling<Position> play(Position position, Move move) {
            return Ruling.accepted(rules.after(position, move));
        }

        @Override
        public Map<Point, String> forbidden(Position position) {
            return rules.forbidden(position);
        }

        @Override
        public Optional<FoulRules> foulRules() {
            return Optional.of(rules);
        }
    }

    private Positions() {}

    public static List<Point> points(String names) {
        return MoveList.parse(names).value().stream()
                .map(action -> action.point().orElseThrow())
                .toList();
    }

    public static Position setUp(String black, String white, Colour toMove) {
        Board board = Board.empty(15);
        for (Point point : points(black)) {
            board = board.with(point, Colour.BLACK);
        }
        for (Point point : points(white)) {
            board = board.with(point, Colour.WHITE);
        }
        return Position.of(board, toMove);
    }

    public static Position play(RuleSet rules, Position position, Point point) {
        assertTrue(position.outcome().isEmpty(), () -> point + " comes after the end of " + position);
        assertTrue(position.board().isVacant(point), () -> point + " is not vacant in " + position);
        return rules.play(position, Move.at(position.toMove(), point)).value();
    }

    public static Position withColoursExchanged(Position position) {
        Board board = Board.empty(position.board().size());
        for (Colour colour : Colour.values()) {
            for (Point stone : position.board().stones(colour)) {
                board = board.with(stone, colour.other());
            }
        }
        return Position.of(board, position.toMove().other());
    }

    public static Optional<Colour> winner(Position position) {
        return position.outcome().flatMap(Outcome::winner);
    }

    /** A game that is not over, with stones thrown close together; Black's are more, which breeds fouls. */
    public static Position crowded(RuleSet rules, int size, int stones, Random random) {
        int span = Math.min(size, 9);
        int left = random.nextInt(size - span + 1);
        int bottom = random.nextInt(size - span + 1);
        Position position = Position.empty(size);
        for (int i = 0; i < stones; i++) {
            Point point = new Point(left + random.nextInt(span), bottom + random.nextInt(span));
            Position before = position.withToMove(random.nextInt(100) < 58 ? Colour.BLACK : Colour.WHITE);
            if (position.board().isVacant(point)
                    && play(rules, before, point).outcome().isEmpty()) {
                position = play(rules, before, point);
            }
        }
        return position.withToMove(random.nextBoolean() ? Colour.BLACK : Colour.WHITE);
    }
}
