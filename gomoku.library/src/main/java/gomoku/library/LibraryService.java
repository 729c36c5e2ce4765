package gomoku.library;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.Subscription;
import gomoku.api.app.Settings;
import gomoku.api.board.Position;
import gomoku.api.format.ReadOptions;
import gomoku.api.format.RecordFormat;
import gomoku.api.format.Records;
import gomoku.api.game.Autosaves;
import gomoku.api.library.Exploration;
import gomoku.api.library.GameFilter;
import gomoku.api.library.GameLibrary;
import gomoku.api.library.ImportReport;
import gomoku.api.library.LibraryGame;
import gomoku.api.record.GameRecord;
import gomoku.api.rules.BoardService;
import gomoku.library.games.CollectionTable;
import gomoku.library.games.GameSchema;
import gomoku.library.games.GameSelector;
import gomoku.library.games.GameSorter;
import gomoku.library.games.GameTable;
import gomoku.library.index.MoveCounter;
import gomoku.library.store.Database;
import gomoku.library.store.Sql;
import gomoku.library.transfer.Exporter;
import gomoku.library.transfer.GameEncoder;
import gomoku.library.transfer.Importer;
import gomoku.library.transfer.JournalImporter;
import gomoku.support.Listeners;
import gomoku.support.guard.GuardedListener;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;

/** The library in the home folder. Each answer comes from one transaction, so it has what other instances have added. */
@Component(service = GameLibrary.class)
public final class LibraryService implements GameLibrary, AutoCloseable {
    @FunctionalInterface
    private interface Query<T> {
        T over(Sql sql, BitSet games) throws SQLException;
    }

    private final BoardService boards;
    private final Records records;
    private final Database database;
    private final Supplier<GameEncoder> encoders;
    private final JournalImporter journals;
    private final Exporter exporter;
    private final GameSelector selector = new GameSelector();
    private final Listeners<Runnable> listeners = new Listeners<>();

    @Activate
    public LibraryService(
            @Reference Settings settings,
            @Reference BoardService boards,
            @Reference Autosaves autosaves,
            @Reference Records records,
            @Reference(target = "(component.name=gomoku.records.sgf.SgfFormat)") RecordFormat sgf) {
        this.boards = boards;
        this.records = records;
        database = new Database(settings.home().resolve("library.db"), GameSchema.CURRENT);
        encoders = () -> new GameEncoder(boards, sgf);
        journals = new JournalImporter(database, autosaves, encoders);
        exporter = new Exporter(database, records, sgf);
    }

    @Override
    public Ruling<Exploration> explore(String ruleId, Position position, GameFilter filter) {
        return hasKeys(ruleId, position)
                .flatMap(yes -> search(filter, (sql, games) -> MoveCounter.count(sql, ruleId, position, games)));
    }

    @Override
    public Ruling<List<Integer>> find(GameFilter filter, Order order, boolean descending) {
        return search(filter, (sql, games) -> GameSorter.sort(sql, games, order, descending));
    }

    @Override
    public Ruling<List<Integer>> ownGames() {
        catchUp();
        return database.read(
                sql -> new CollectionTable(sql).ownGames().stream().boxed().toList());
    }

    private <T> Ruling<T> search(GameFilter filter, Query<T> query) {
        catchUp();
        return filter.position()
                .map(position -> hasKeys(filter.positionRuleId(), position))
                .orElse(Ruling.accepted(true))
                .flatMap(yes -> database.<Ruling<T>>read(sql -> {
                    Ruling<BitSet> games = selector.select(sql, filter);
                    return games.isRefused()
                            ? Ruling.refused(games.refusal())
                            : Ruling.accepted(query.over(sql, games.value()));
                }))
                .flatMap(answer -> answer);
    }

    private Ruling<Boolean> hasKeys(String ruleId, Position position) {
        return GameEncoder.optsOut(boards, ruleId, position.board().size())
                ? Ruling.refused(
                        tr("Under the rule {0} a position is more than its stones, so it cannot be looked up.", ruleId))
                : Ruling.accepted(true);
    }

    @Override
    public Ruling<List<LibraryGame>> describe(List<Integer> ids) {
        return database.read(sql -> GameTable.describe(sql, ids));
    }

    @Override
    public Ruling<GameRecord> read(int id) {
        return exporter.read(id);
    }

    @Override
    public ImportReport importFiles(List<Path> paths, String collection, ReadOptions options) {
        ImportReport report = Importer.run(database, records, encoders.get(), paths, collection, options);
        listeners.tell(Runnable::run);
        return report;
    }

    @Override
    public Ruling<List<String>> export(List<Integer> ids, Path file) {
        return exporter.write(ids, file);
    }

    @Override
    public Ruling<Map<String, Integer>> collections() {
        catchUp();
        return database.read(sql -> new CollectionTable(sql).sizes());
    }

    @Override
    public Ruling<String> rename(String collection, String newName) {
        return change(sql -> new CollectionTable(sql).rename(collection, newName));
    }

    @Override
    public Ruling<Integer> remove(String collection) {
        return change(sql -> new CollectionTable(sql).remove(collection));
    }

    private <T> Ruling<T> change(Sql.Work<Ruling<T>> work) {
        Ruling<T> done = database.verify()
                .flatMap(sound -> {
                    catchUp();
                    return database.write(work);
                })
                .flatMap(answer -> answer);
        listeners.tell(Runnable::run);
        return done;
    }

    private void catchUp() {
        if (journals.catchUp()) {
            listeners.tell(Runnable::run);
        }
    }

    @Override
    public Subscription subscribe(Runnable listener) {
        return listeners.add(GuardedListener.apart(listener, GuardedListener.ONLY_LOG));
    }

    @Deactivate
    @Override
    public void close() {
        database.close();
    }
}
