package gomoku.library.index;

import gomoku.api.board.Move;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.board.PositionKey;
import gomoku.api.library.Exploration;
import gomoku.api.library.ResultCounts;
import gomoku.library.store.Database;
import gomoku.library.store.Sql;
import java.sql.SQLException;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Adds up the postings of one position: the explorer's answer. */
public final class MoveCounter {
    /** Of points that are as good as each other, players name the highest, and then the one furthest right. */
    private static final Comparator<Point> CUSTOMARY =
            Comparator.comparingInt(Point::row).thenComparingInt(Point::column);

    private record Answer(ResultCounts total, Map<Move, ResultCounts> moves) implements Exploration {}

    /** Counts games by result, each once, though passes can bring a game back to a position. */
    private static final class Counts {
        private final int[] byResult = new int[GameResult.COUNT];
        private int lastGame = -1;

        void add(int game, int result) {
            if (game != lastGame) {
                lastGame = game;
                byResult[result]++;
            }
        }

        ResultCounts value() {
            return new ResultCounts(
                    IntStream.of(byResult).sum(),
                    byResult[GameResult.BLACK.code],
                    byResult[GameResult.WHITE.code],
                    byResult[GameResult.DRAW.code]);
        }
    }

    private final String ruleId;
    private final Position position;
    private final PositionKey key;
    private final Counts total = new Counts();
    private final Map<PositionKey, Counts> byNextPosition = new HashMap<>();
    private final Map<Counts, Move> named = new HashMap<>();
    private final @Nullable Counts[] byCode = new Counts[PositionIndex.MOVE_CODES];
    private boolean sawImpossibleMove;

    private MoveCounter(String ruleId, Position position) {
        this.ruleId = ruleId;
        this.position = position;
        key = PositionKey.of(ruleId, position);
    }

    public static Exploration count(Sql sql, String ruleId, Position position, BitSet games) throws SQLException {
        MoveCounter counter = new MoveCounter(ruleId, position);
        PositionIndex.scan(sql, counter.key, games, counter::add);
        if (counter.sawImpossibleMove) {
            throw Database.corrupt();
        }
        return counter.answer();
    }

    private void add(int game, int move, int result) {
        total.add(game, result);
        if (move != PositionIndex.NO_MOVE) {
            Counts counts = byCode[move];
            if (counts == null) {
                counts = countsOf(move);
                byCode[move] = counts;
            }
            counts.add(game, result);
        }
    }

    private Counts countsOf(int code) {
        Move move = Move.pass(position.toMove());
        if (code != Steps.PASS) {
            Point played = key.fromCanonical(Steps.pointOf(code));
            if (!position.board().isVacant(played)) {
                sawImpossibleMove = true;
                return new Counts();
            }
            int size = position.board().size();
            Point point = Collections.max(
                    key.ownSymmetries().stream()
                            .map(symmetry -> symmetry.apply(played, size))
                            .toList(),
                    CUSTOMARY);
            move = Move.at(position.toMove(), point);
        }
        Counts counts =
                byNextPosition.computeIfAbsent(PositionKey.of(ruleId, position.after(move)), next -> new Counts());
        named.putIfAbsent(counts, move);
        return counts;
    }

    private Exploration answer() {
        Map<Move, ResultCounts> moves = new LinkedHashMap<>();
        named.entrySet().stream()
                .map(entry -> Map.entry(entry.getValue(), entry.getKey().value()))
                .sorted(Comparator.comparingInt((Map.Entry<Move, ResultCounts> move) ->
                                -move.getValue().games())
                        .thenComparing(move -> move.getKey().toString()))
                .forEach(move -> moves.put(move.getKey(), move.getValue()));
        return new Answer(total.value(), Collections.unmodifiableMap(moves));
    }
}
