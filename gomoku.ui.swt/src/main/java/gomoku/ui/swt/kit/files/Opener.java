package gomoku.ui.swt.kit.files;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.format.FileType;
import gomoku.api.format.GameHeader;
import gomoku.api.format.LoadedGame;
import gomoku.api.format.ReadOptions;
import gomoku.api.format.RecordFile;
import gomoku.api.format.Records;
import gomoku.api.record.GameRecord;
import gomoku.api.ui.Workbench;
import gomoku.ui.swt.kit.dialogs.GameChooser;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.swt.dnd.Clipboard;
import org.eclipse.swt.dnd.FileTransfer;
import org.eclipse.swt.dnd.TextTransfer;

/** Brings games into a document, which stays as it is until another has been read. */
public final class Opener {
    /** Says which file a game is to be saved to. */
    @FunctionalInterface
    private interface Origin {
        Optional<RecordFile> of(LoadedGame game);
    }

    private final FileServices services;
    private final Workbench workbench;
    private final Document document;
    private final Loader loader;

    public Opener(FileServices services, Document document) {
        this.services = services;
        this.document = document;
        workbench = services.workbench();
        loader = new Loader(workbench.uiThread(), workbench.messages(), services.tasks());
    }

    /** Asks which file to open. */
    public void choose() {
        records()
                .ifPresent(records -> services.dialogs()
                        .toOpen(
                                tr("Open a game"),
                                tr("Game files"),
                                records.types().stream()
                                        .filter(FileType::canRead)
                                        .toList())
                        .ifPresent(file -> workbench.openFiles(List.of(file))));
    }

    public void open(Path path, UnaryOperator<ReadOptions> given) {
        open(path, RecordFile.of(path).name(), given, LoadedGame::file);
    }

    /** Opens a copy that was made of a file. The document is tied to neither. */
    void openCopy(Path copy, Path original) {
        open(copy, RecordFile.of(original).name(), UnaryOperator.identity(), game -> Optional.empty());
    }

    private void open(Path path, String name, UnaryOperator<ReadOptions> given, Origin origin) {
        records()
                .ifPresent(records -> read(
                        name,
                        options -> records.read(path, given.apply(options)),
                        games -> chooseAmong(games, name, origin)));
    }

    /** Opens what the clipboard holds: moves, the text of a game file, or files that were copied. */
    public void paste() {
        Clipboard clipboard = new Clipboard(services.shell().getDisplay());
        Object files = clipboard.getContents(FileTransfer.getInstance());
        Object text = clipboard.getContents(TextTransfer.getInstance());
        clipboard.dispose();
        if (files instanceof String[] names) {
            workbench.openFiles(Stream.of(names).map(Path::of).toList());
        } else if (text instanceof String moves && !moves.isBlank()) {
            String what = tr("the pasted text");
            records()
                    .ifPresent(records -> read(
                            what,
                            options -> records.readText(moves, options),
                            games -> chooseAmong(games, what, LoadedGame::file)));
        } else {
            workbench.messages().refuse(tr("There are no moves on the clipboard."));
        }
    }

    private void read(
            String what, Function<ReadOptions, Ruling<List<LoadedGame>>> reader, Consumer<List<LoadedGame>> then) {
        ReadOptions options = workbench
                .selection()
                .scene()
                .map(scene -> ReadOptions.DEFAULTS.assuming(
                        scene.ruleId(), scene.state().board().size()))
                .orElse(ReadOptions.DEFAULTS);
        loader.load(what, options, reader, then);
    }

    private void chooseAmong(List<LoadedGame> games, String what, Origin origin) {
        if (games.size() == 1) {
            show(games.get(0).record(), games.get(0), origin);
        } else {
            GameChooser.show(
                    services.shell(),
                    tr("{0} games in {1}", games.size(), what),
                    games,
                    index -> String.valueOf(index + 1),
                    Opener::describe,
                    // A game of a collection is replayed only now.
                    game -> loader.load(
                            what,
                            ReadOptions.DEFAULTS,
                            options -> Ruling.accepted(game.record()),
                            record -> show(record, game, origin)));
        }
    }

    private void show(GameRecord record, LoadedGame game, Origin origin) {
        document.open(record, origin.of(game), () -> workbench.messages().remark(String.join(" ", game.warnings())));
    }

    private static String describe(LoadedGame game) {
        GameHeader header = game.header();
        return Stream.of(game.title(), header.date(), header.event(), header.archiveEntry())
                .filter(fact -> !fact.isEmpty())
                .collect(Collectors.joining(" · "));
    }

    private Optional<Records> records() {
        Optional<Records> records = services.records().get();
        if (records.isEmpty()) {
            workbench
                    .messages()
                    .warn(tr("No file can be opened while the bundle with the file formats is not running."));
        }
        return records;
    }
}
