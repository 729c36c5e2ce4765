package gomoku.engine.game;

import gomoku.api.format.RecordFile;
import gomoku.api.rules.Seat;
import gomoku.api.text.Text;
import gomoku.support.Printable;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Tells the user where an AI's book ends, and the AI begins to think for itself. */
final class BookExits {
    private record Exit(int gameNumber, Path book, int move) {}

    private final GameModel model;
    private final Consumer<Text> notice;
    private final Map<Seat, Exit> exits = new EnumMap<>(Seat.class);

    BookExits(GameModel model, Consumer<Text> notice) {
        this.model = model;
        this.notice = notice;
    }

    /** Takes in the ordinary move that the seat's AI has just made, with the book that lacked it, if one did. */
    void noteMove(Seat seat, Optional<Path> book) {
        if (book.isEmpty()) {
            exits.remove(seat);
            return;
        }
        Exit now = new Exit(
                model.data().series().gameNumber(),
                book.get(),
                model.state().position().moveCount());
        Exit last = exits.get(seat);
        if (last == null || last.gameNumber != now.gameNumber || !last.book.equals(now.book) || last.move >= now.move) {
            exits.put(seat, now);
            notice.accept(Text.of(
                    "Out of book: {0} has nothing for move {1}, so the computer now thinks for itself.",
                    Printable.line(RecordFile.of(now.book).name()), now.move));
        }
    }
}
