package gomoku.ui.swt.files;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.app.Plugins;
import gomoku.api.format.FileType;
import gomoku.api.format.LoadedGame;
import gomoku.api.format.ReadOptions;
import gomoku.api.format.Records;
import gomoku.api.game.GameSettings;
import gomoku.ui.swt.dialogs.GameChooser;
import gomoku.ui.swt.model.Bench;
import gomoku.ui.swt.model.Desk;
import gomoku.ui.swt.model.Document;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.eclipse.swt.dnd.Clipboard;
import org.eclipse.swt.dnd.FileTransfer;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.widgets.Shell;

/** Brings games and plug-ins in. The game on the board stays as it is until another has been read. */
public final class Opener {
    private final Desk desk;
    private final Document document;
    private final Shell shell;

    public Opener(Bench bench) {
        desk = bench.desk();
        document = bench.document();
        shell = bench.shell(Shell.class);
    }

    /** Asks which file to open. */
    public void choose() {
        records()
                .ifPresent(records -> new FileDialogs(shell, desk.services().settings())
                        .toOpen(
                                tr("Open a game"),
                                tr("Game files"),
                                records.types().stream()
                                        .filter(FileType::canRead)
                                        .toList())
                        .ifPresent(file -> take(List.of(file))));
    }

    /** Installs the jars among the files, and opens the first of the others. */
    public void take(List<Path> files) {
        files.stream().filter(Opener::isJar).forEach(this::install);
        List<Path> games = files.stream().filter(file -> !isJar(file)).toList();
        if (!games.isEmpty()) {
            open(games.get(0), UnaryOperator.identity());
        }
        if (games.size() > 1) {
            desk.messages().warn(tr("The board holds one game at a time, so only {0} is opened.", name(games.get(0))));
        }
    }

    public void open(Path file, UnaryOperator<ReadOptions> given) {
        records()
                .ifPresent(records -> read(name(file), options -> records.read(file, given.apply(options)), games -> {
                    // Save must not replace a file that holds more than the game on the board does.
                    boolean whole = games.size() == 1 && games.get(0).warnings().isEmpty();
                    boolean writable = records.types().stream()
                            .anyMatch(type -> type.canRead() && type.canWrite() && type.suits(name(file)));
                    chooseAmong(games, name(file), Optional.of(new Document.Origin(file, whole && writable)));
                }));
    }

    /** Opens what the clipboard holds: moves, the text of a game file, or files that were copied. */
    public void paste() {
        Clipboard clipboard = new Clipboard(shell.getDisplay());
        Object files = clipboard.getContents(FileTransfer.getInstance());
        Object text = clipboard.getContents(TextTransfer.getInstance());
        clipboard.dispose();
        if (files instanceof String[] names) {
            take(Stream.of(names).map(Path::of).toList());
        } else if (text instanceof String moves && !moves.isBlank()) {
            String what = tr("the pasted text");
            records()
                    .ifPresent(records -> read(
                            what,
                            options -> records.readText(moves, options),
                            games -> chooseAmong(games, what, Optional.empty())));
        } else {
            desk.messages().refuse(tr("There are no moves on the clipboard."));
        }
    }

    public void install(Path jar) {
        desk.services()
                .plugins()
                .ifPresent(plugins -> desk.chores()
                        .run(
                                () -> plugins.install(jar),
                                installed -> desk.messages().inform(news(installed))));
    }

    private static String news(Plugins.Jar installed) {
        return installed.provides().isEmpty()
                ? tr("Plug-in {0} is installed.", installed.name())
                : tr("Plug-in {0} is installed: {1}.", installed.name(), String.join(", ", installed.provides()));
    }

    private void read(
            String what, Function<ReadOptions, Ruling<List<LoadedGame>>> reader, Consumer<List<LoadedGame>> then) {
        GameSettings usual = desk.starter().next();
        ReadOptions options = document.shown()
                .map(present -> ReadOptions.DEFAULTS.assuming(present.ruleId(), present.size()))
                .orElseGet(() -> ReadOptions.DEFAULTS.assuming(usual.ruleId(), usual.size()));
        desk.loader().load(what, options, reader, then);
    }

    private void chooseAmong(List<LoadedGame> games, String what, Optional<Document.Origin> origin) {
        Consumer<LoadedGame> open = game ->
                document.open(game.record(), origin, () -> desk.messages().remark(String.join(" ", game.warnings())));
        if (games.size() == 1) {
            open.accept(games.get(0));
        } else {
            GameChooser.show(
                    shell,
                    tr("{0} games in {1}", games.size(), what),
                    games,
                    index -> String.valueOf(index + 1),
                    LoadedGame::title,
                    open);
        }
    }

    private Optional<Records> records() {
        Optional<Records> records = desk.services().records();
        if (records.isEmpty()) {
            desk.messages().warn(tr("No file can be opened while the bundle with the file formats is not running."));
        }
        return records;
    }

    private static boolean isJar(Path file) {
        return name(file).toLowerCase(Locale.ROOT).endsWith(".jar");
    }

    private static String name(Path file) {
        return Objects.requireNonNullElse(file.getFileName(), file).toString();
    }
}
