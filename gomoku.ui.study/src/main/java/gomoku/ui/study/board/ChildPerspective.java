package gomoku.ui.study.board;

import gomoku.api.text.Text;
import gomoku.api.ui.BoardModel;
import gomoku.api.ui.Perspective;
import gomoku.api.ui.ViewGroup;
import gomoku.ui.swt.kit.files.Opener;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** The position editor, the puzzles or the drill, for which Study stands in the switcher. */
public record ChildPerspective(String id, Text name, BoardModel model, Opener opener, List<ViewGroup> views)
        implements Perspective {
    @Override
    public String title() {
        return name.toString();
    }

    @Override
    public Optional<String> parent() {
        return Optional.of(STUDY);
    }

    @Override
    public Optional<BoardModel> board() {
        return Optional.of(model);
    }

    @Override
    public List<ViewGroup> arrangement(boolean wide) {
        return views;
    }

    @Override
    public boolean open(Path file) {
        opener.open(file, UnaryOperator.identity());
        return true;
    }
}
