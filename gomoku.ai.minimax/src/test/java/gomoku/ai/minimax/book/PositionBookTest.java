package gomoku.ai.minimax.book;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gomoku.ai.minimax.BookService;
import gomoku.api.board.Move;
import gomoku.api.board.NamedOpening;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.board.PositionKey;
import gomoku.api.book.BookMove;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PositionBookTest {
    private static final BookEntry GOOD = new BookEntry(300, 71, 2_000_000, 12);
    private static final BookEntry LOST = new BookEntry(-29_980, 0, 500, 0);
    private static final PositionBook BOOK = PositionBook.of(Map.of(key("h8 h9 j10"), GOOD, key("h8 h9 a2"), LOST));

    @Test
    void findsAPositionInAnyOrderAndOrientationButOnlyUnderItsRule() throws IOException {
        PositionBook read = PositionBook.read(BOOK.bytes());
        assertEquals(Optional.of(GOOD), read.find("renju", position("f6 g8 h8")));
        assertEquals(Optional.of(LOST), read.find("renju", position("h8 h9 o2")));
        assertEquals(Optional.empty(), read.find("standard", position("h8 h9 j10")));
        assertEquals(
                List.of("f10", "j10", "a2", "o2"),
                read.moves("renju", position("h8 h9")).stream()
                        .map(move -> move.point().toString())
                        .toList());
    }

    @Test
    void refusesAFileThatIsCutOrChanged() {
        byte[] whole = BOOK.bytes();
        for (int at = 0; at < whole.length; at++) {
            byte[] cut = Arrays.copyOf(whole, at);
            byte[] changed = whole.clone();
            changed[at] ^= 1;
            assertThrows(IOException.class, () -> PositionBook.read(cut));
            assertThrows(IOException.class, () -> PositionBook.read(changed));
        }
    }

    @Test
    void theShippedBookIsSmallAndRanksTheFifthMovesOfEveryOpening() {
        assertTrue(ShippedBook.BOOK.bytes().length <= 2_000_000);
        var service = new BookService();
        for (NamedOpening opening : NamedOpening.ALL) {
            Position three = position(opening.stones(15));
            List<BookMove> fourths = service.moves("renju", three);
            assertTrue(fourths.size() >= 20, opening::title);
            List<BookMove> fifths = service.moves(
                    "renju", three.after(Move.at(three.toMove(), fourths.get(0).point())));
            assertTrue(fifths.size() >= 12, opening::title);
            assertTrue(fifths.get(0).winRate() > fifths.get(11).winRate(), opening::title);
        }
    }

    @Test
    void theServiceShowsMirrorImagesOnce() {
        assertEquals(
                List.of("h9", "i9"),
                new BookService()
                        .moves("renju", position("h8")).stream()
                                .map(move -> move.point().toString())
                                .sorted()
                                .toList());
    }

    private static long key(String moves) {
        return PositionKey.of("renju", position(moves)).hash();
    }

    private static Position position(String moves) {
        return position(Stream.of(moves.split(" ")).map(Point::of).toList());
    }

    private static Position position(List<Point> stones) {
        Position position = Position.empty(15);
        for (Point stone : stones) {
            position = position.after(Move.at(position.toMove(), stone));
        }
        return position;
    }
}
