package gomoku.ui.swt.play;

import static gomoku.api.text.Text.trc;

import gomoku.api.ui.BoardModel;
import gomoku.api.ui.Perspective;
import gomoku.ui.swt.kit.files.Opener;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** The game, with the players, the guidance and the moves beside it. */
public record PlayPerspective(GameBoard game, Opener opener, UnsavedGames unsaved) implements Perspective {
    @Override
    public String id() {
        return PLAY;
    }

    @Override
    public String title() {
        return trc("perspective", "Play");
    }

    @Override
    public int order() {
        return 100;
    }

    @Override
    public Optional<BoardModel> board() {
        return Optional.of(game);
    }

    @Override
    public boolean open(Path file) {
        opener.open(file, UnaryOperator.identity());
        return true;
    }

    @Override
    public void leave(Runnable close) {
        unsaved.leave(close);
    }
}
