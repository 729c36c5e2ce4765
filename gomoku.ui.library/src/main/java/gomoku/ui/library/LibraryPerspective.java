package gomoku.ui.library;

import static gomoku.api.text.Text.tr;

import gomoku.api.ui.BoardModel;
import gomoku.api.ui.Perspective;
import gomoku.api.ui.ViewGroup;
import gomoku.api.ui.ViewProvider.Place;
import gomoku.ui.library.commands.ImportDialog;
import gomoku.ui.library.model.LibraryIds;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The table of games under a board, with the Explorer and the filters beside them. */
record LibraryPerspective(BoardModel model, ImportDialog importing) implements Perspective {
    @Override
    public String id() {
        return LibraryIds.PERSPECTIVE;
    }

    @Override
    public String title() {
        return tr("Library");
    }

    @Override
    public int order() {
        return 300;
    }

    @Override
    public Optional<BoardModel> board() {
        return Optional.of(model);
    }

    @Override
    public List<ViewGroup> arrangement(boolean wide) {
        ViewGroup games = ViewGroup.of(Place.BELOW, LibraryIds.GAMES);
        ViewGroup explorer = ViewGroup.of(Place.TAB, LibraryIds.EXPLORER).withWeight(1.15);
        return wide
                ? List.of(
                        games,
                        explorer,
                        ViewGroup.of(Place.LEFT, LibraryIds.FILTERS),
                        ViewGroup.of(Place.LEFT, LibraryIds.SHAPE),
                        ViewGroup.of(Place.LEFT, LibraryIds.COLLECTIONS))
                : List.of(
                        games,
                        explorer,
                        ViewGroup.of(Place.TAB, LibraryIds.FILTERS, LibraryIds.SHAPE, LibraryIds.COLLECTIONS));
    }

    @Override
    public boolean open(Path file) {
        return openAll(List.of(file));
    }

    @Override
    public boolean openAll(List<Path> files) {
        importing.confirm(files);
        return true;
    }
}
