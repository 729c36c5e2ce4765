package gomoku.records.picture;

import gomoku.api.Ruling;
import gomoku.api.format.FormatException;
import gomoku.api.picture.Diagram;
import gomoku.api.record.GameRecord;
import gomoku.api.rules.BoardService;
import gomoku.api.rules.GameState;
import gomoku.api.rules.Referee;
import gomoku.api.text.Text;
import gomoku.api.ui.Scene;
import gomoku.support.Printable;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** One diagram as a picture: its board, and its caption beneath. */
final class Picture {
    static final Text LEFT_OUT = Text.of("everything but the position");

    private static final double TYPE_SIZE = 28;
    private static final double LEADING = 40;
    private static final double PADDING = 24;
    private static final int MOST_LINES = 12;

    private final BoardDrawing board;
    private final List<Lettering> caption = new ArrayList<>();

    Picture(Diagram diagram) {
        board = new BoardDrawing(diagram);
        for (String paragraph : paragraphs(diagram)) {
            caption.addAll(new Lettering(paragraph, TYPE_SIZE, caption.isEmpty())
                    .wrapped(width() - 2 * PADDING, MOST_LINES - caption.size()));
        }
    }

    /** The position at the head, numbered. A game whose rules are not installed is drawn all the same. */
    static Diagram diagramOf(GameRecord game, BoardService boards) throws FormatException {
        Ruling<Referee> judge = boards.referee(game.ruleId(), game.openingId(), game.size());
        Referee referee = judge.flatMap(game::replay).isAccepted() ? judge.value() : boards.plainReferee(game.size());
        Ruling<GameState> state = game.replay(referee);
        if (state.isRefused()) {
            throw new FormatException(state.refusal());
        }
        return Diagram.of(Scene.builder(game.ruleId(), state.value())
                .marks(game.line().get(game.head()).marks())
                .forbidden(referee.forbidden(state.value()))
                .numberedFrom(0)
                .build());
    }

    /** The lines of the caption that are not blank. */
    static List<String> paragraphs(Diagram diagram) {
        return diagram.caption()
                .lines()
                .map(Printable::words)
                .filter(line -> !line.isEmpty())
                .toList();
    }

    int width() {
        return (int) board.frame().width();
    }

    int height() {
        return (int) (board.frame().height() + (caption.isEmpty() ? 0 : caption.size() * LEADING + PADDING));
    }

    List<String> warnings() {
        return Lettering.warnings(Stream.concat(board.texts(), caption.stream().map(Lettering::text)));
    }

    void draw(Canvas canvas) {
        canvas.background(board.ink().lightGround, board.ink().darkGround);
        board.draw(canvas);
        double baseline = board.frame().height() + TYPE_SIZE;
        for (Lettering line : caption) {
            canvas.text(line, new Canvas.Spot((width() - line.width()) / 2, baseline), board.ink().grid);
            baseline += LEADING;
        }
    }
}
