package gomoku.ui.swt.play;

import gomoku.api.format.RecordFile;
import gomoku.api.game.Autosaves;
import gomoku.api.game.Game;
import gomoku.api.game.Snapshot;
import gomoku.api.record.GameRecord;
import gomoku.ui.swt.kit.files.Document;
import java.lang.ref.WeakReference;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** The game on the board, as the File menu sees it. Its tie to a file ends with the game, so a rematch has no file. */
public final class GameDocument implements Document {
    /** The game is held weakly, since one that has been left may be a large library. */
    private record Tie(WeakReference<Game> game, int gameNumber, RecordFile file, boolean wasSaved) {}

    /** The way to the study board. It tells whether the record was taken. */
    @FunctionalInterface
    public interface StudyOpener {
        boolean open(GameRecord record, Optional<RecordFile> file, Runnable sequel);
    }

    private final GameSession session;
    private final GameStarter starter;
    private final Autosaves autosaves;
    private final StudyOpener study;
    private final Runnable onChange;
    private Optional<Tie> tie = Optional.empty();

    public GameDocument(
            GameSession session, GameStarter starter, Autosaves autosaves, StudyOpener study, Runnable onChange) {
        this.session = session;
        this.starter = starter;
        this.autosaves = autosaves;
        this.study = study;
        this.onChange = onChange;
    }

    @Override
    public Optional<GameRecord> whole() {
        return session.snapshot().map(Snapshot::record);
    }

    @Override
    public Optional<GameRecord> shown() {
        return whole().map(game -> session.isLookingBack() ? GameStep.cut(game, session.cursor()) : game);
    }

    @Override
    public Optional<RecordFile> file() {
        return tie.filter(this::holds).map(Tie::file);
    }

    /** Playing on from a collection's game need not mean to overwrite how it went. */
    @Override
    public boolean asksWhereToSave() {
        return tie.filter(held -> !held.wasSaved() && held.file().gameNumber().isPresent())
                .isPresent();
    }

    /** Whether autosave has fallen behind. */
    boolean isUnsaved() {
        return autosaves.hasUnsaved();
    }

    @Override
    public Consumer<RecordFile> whenSaved() {
        Optional<GameRecord> saved = whole();
        Consumer<RecordFile> tying = tying(true);
        return file -> {
            saved.ifPresent(autosaves::noteSaved);
            tying.accept(file);
        };
    }

    private Consumer<RecordFile> tying(boolean wasSaved) {
        Optional<Snapshot> saved = session.ownSnapshot();
        WeakReference<Game> game = new WeakReference<>(session.game().orElse(null));
        return file -> {
            tie = saved.map(then -> new Tie(game, then.gameNumber(), file, wasSaved))
                    .filter(this::holds)
                    .or(() -> tie);
            onChange.run();
        };
    }

    @Override
    public void open(GameRecord record, Optional<RecordFile> file, Runnable sequel) {
        if (hasVariations(record) && study.open(record, file, sequel)) {
            return;
        }
        starter.open(record, UnaryOperator.identity(), () -> {
            file.ifPresent(tying(false));
            sequel.run();
        });
    }

    /** Moves that were taken back have their thinking times, and do not make a game a study. */
    private static boolean hasVariations(GameRecord record) {
        return record.root().mainLine().stream()
                .flatMap(node -> node.children().stream().skip(1))
                .anyMatch(variation -> variation.spent().isEmpty());
    }

    private boolean holds(Tie held) {
        return session.game().filter(held.game()::refersTo).isPresent()
                && session.ownSnapshot()
                        .filter(now -> now.gameNumber() == held.gameNumber())
                        .isPresent();
    }
}
