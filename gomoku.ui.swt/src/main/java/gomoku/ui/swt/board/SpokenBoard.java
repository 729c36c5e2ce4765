package gomoku.ui.swt.board;

import static gomoku.api.text.Text.tr;

import gomoku.api.board.Colour;
import gomoku.api.board.Move;
import gomoku.api.board.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The board in words, for screen readers. What changes most often comes first. */
final class SpokenBoard {
    private SpokenBoard() {}

    static String of(Rendering scene, Optional<Point> cursor) {
        List<String> sentences = new ArrayList<>();
        cursor.ifPresent(point -> sentences.add(tr("Cursor on {0}: {1}.", point, contents(scene, point))));
        scene.position().lastMove().ifPresent(move -> sentences.add(lastMove(move)));
        sentences.add(tr("Board of {0} lines.", scene.board().size()));
        return String.join(" ", sentences);
    }

    private static String lastMove(Move move) {
        return move.point()
                .map(point -> tr("Last move: {0} {1}.", move.colour().title(), point))
                .orElseGet(() -> tr("Last move: {0} passed.", move.colour().title()));
    }

    private static String contents(Rendering scene, Point point) {
        if (!scene.board().isVacant(point)) {
            return scene.board().holds(point, Colour.BLACK) ? tr("black stone") : tr("white stone");
        }
        String foul = scene.forbidden().get(point);
        if (foul != null) {
            return tr("forbidden, {0}", foul);
        }
        if (scene.offers().contains(point)) {
            return tr("offered");
        }
        return scene.area().isEmpty() || scene.area().contains(point)
                ? tr("empty")
                : tr("empty, outside the allowed area");
    }
}
