package gomoku.library;

import gomoku.api.board.Move;
import gomoku.api.board.Position;
import gomoku.api.format.MoveList;
import gomoku.api.format.ReadOptions;
import gomoku.api.library.GameFilter;
import gomoku.api.library.GameLibrary.Order;
import gomoku.api.library.ImportReport;
import gomoku.api.library.LibraryGame;
import gomoku.api.rules.Action;
import gomoku.engine.Standalone;
import gomoku.library.games.GameSchema;
import gomoku.library.store.Database;
import gomoku.records.RecordService;
import gomoku.records.sgf.SgfFormat;
import gomoku.rules.gomoku.Freestyle;
import gomoku.rules.gomoku.Standard;
import gomoku.rules.openings.Centre;
import gomoku.rules.openings.Swap2;
import gomoku.rules.renju.Renju;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The library with the real engine, rules and formats, and a home in the folder. */
final class LibraryFixture implements AutoCloseable {
    final Standalone engine;
    final RecordService records;
    final LibraryService library;
    final Path file;
    private final Path folder;

    LibraryFixture(Path folder) {
        this.folder = folder;
        engine = new Standalone(folder.resolve("home"))
                .add(new Freestyle(), new Standard(), new Renju(), new Centre(), new Swap2());
        records = RecordService.standalone(engine.boards());
        library = new LibraryService(engine.settings(), engine.boards(), engine.autosaves(), records, new SgfFormat());
        file = folder.resolve("home/library.db");
    }

    static Position position(String moves) {
        Position position = Position.empty(15);
        for (Action action : MoveList.parse(moves).value()) {
            position = position.after(new Move(position.toMove(), action.point()));
        }
        return position;
    }

    Path write(String name, String text) throws IOException {
        Path path = folder.resolve(name);
        Files.createDirectories(path.getParent());
        return Files.writeString(path, text);
    }

    ImportReport add(String name, String text) throws IOException {
        return add(write(name, text));
    }

    ImportReport add(Path path) {
        return library.importFiles(List.of(path), "", ReadOptions.DEFAULTS);
    }

    List<Integer> ids(GameFilter filter) {
        return library.find(filter, Order.ADDED, false).value();
    }

    List<LibraryGame> games() {
        return library.describe(ids(GameFilter.ALL)).value();
    }

    /** Changes the file as another program would. */
    void execute(String statement) {
        try (Database other = new Database(file, GameSchema.CURRENT)) {
            other.write(sql -> sql.update(statement)).value();
        }
    }

    @Override
    public void close() {
        library.close();
        engine.close();
    }
}
