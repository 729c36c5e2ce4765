package gomoku.ai.minimax;

import gomoku.ai.minimax.book.PositionBook.KnownMove;
import gomoku.ai.minimax.book.ShippedBook;
import gomoku.api.board.Colour;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.board.PositionKey;
import gomoku.api.book.BookMove;
import gomoku.api.book.EngineBook;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.osgi.service.component.annotations.Component;

/** The engine's book as a service, for the Explorer. */
@Component(service = EngineBook.class)
public final class BookService implements EngineBook {
    /** Of mirror images the one is shown that renju books draw: the second stone upwards, the others to the right. */
    private static final Comparator<Point> RIGHTMOST =
            Comparator.comparingInt(Point::column).thenComparingInt(Point::row);

    private static final Comparator<Point> UPPERMOST =
            Comparator.comparingInt(Point::row).thenComparingInt(Point::column);

    @Override
    public List<BookMove> moves(String ruleId, Position position) {
        PositionKey key = PositionKey.of(ruleId, position);
        int size = position.board().size();
        Comparator<Point> order = position.board().stoneCount() < 2 ? UPPERMOST : RIGHTMOST;
        List<BookMove> moves = new ArrayList<>();
        for (KnownMove move : ShippedBook.BOOK.moves(ruleId, position)) {
            Point point = move.point();
            if (key.ownSymmetries().stream()
                    .allMatch(symmetry -> order.compare(symmetry.apply(point, size), point) <= 0)) {
                int black = move.entry().percent();
                moves.add(new BookMove(point, (position.toMove() == Colour.BLACK ? black : 100 - black) / 100.0));
            }
        }
        return List.copyOf(moves);
    }
}
