package gomoku.ui.library.model;

import static gomoku.api.text.Text.tr;
import static gomoku.api.text.Text.trn;

import gomoku.api.board.Colour;
import gomoku.api.board.Move;
import gomoku.api.board.NamedOpening;
import gomoku.api.board.Position;
import gomoku.api.book.BookMove;
import gomoku.api.book.EngineBook;
import java.util.List;

/**
 * A move of the engine's book, as the Explorer shows it.
 *
 * @param moversPercent the win rate of the side that makes it
 * @param note the opening that it completes, or for a fourth move how many fifths it leaves Black
 */
public record BookLine(Move move, int moversPercent, String note) {
    private static final int STONES_OF_AN_OPENING = 3;
    private static final double LEAST_PLAYABLE = 0.45;

    static List<BookLine> at(EngineBook book, String ruleId, Position position) {
        return book.moves(ruleId, position).stream()
                .map(known -> {
                    Move move = Move.at(position.toMove(), known.point());
                    int percent = (int) Math.round(100 * known.winRate());
                    return new BookLine(move, percent, note(book, ruleId, position.after(move)));
                })
                .toList();
    }

    public int blackPercent() {
        return move.colour() == Colour.BLACK ? moversPercent : 100 - moversPercent;
    }

    private static String note(EngineBook book, String ruleId, Position after) {
        if (after.moveCount() == STONES_OF_AN_OPENING) {
            return NamedOpening.of(after).map(NamedOpening::title).orElse("");
        }
        List<BookMove> fifths = after.moveCount() == STONES_OF_AN_OPENING + 1 ? book.moves(ruleId, after) : List.of();
        int playable = (int) fifths.stream()
                .filter(fifth -> fifth.winRate() >= LEAST_PLAYABLE)
                .count();
        if (playable == fifths.size()) {
            return fifths.isEmpty() ? "" : tr("{0}+ playable fifths", playable);
        }
        return trn(playable, "1 playable fifth", "{0} playable fifths");
    }
}
