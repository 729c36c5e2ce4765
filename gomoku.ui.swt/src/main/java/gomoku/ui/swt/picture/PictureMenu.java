package gomoku.ui.swt.picture;

import static gomoku.api.text.Text.tr;

import gomoku.api.format.FileType;
import gomoku.api.format.Records;
import gomoku.api.options.Options;
import gomoku.api.picture.Diagram;
import gomoku.api.picture.Pictures;
import gomoku.api.record.GameRecord;
import gomoku.api.ui.MenuEntry;
import gomoku.api.ui.Scene;
import gomoku.api.ui.Workbench;
import gomoku.ui.swt.board.BoardSelection;
import gomoku.ui.swt.kit.BasicMenu;
import gomoku.ui.swt.kit.files.FileDialogs;
import gomoku.ui.swt.kit.files.FileServices;
import gomoku.ui.swt.preferences.WindowOptions;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Export a picture. It is there while the file formats are. */
public final class PictureMenu extends BasicMenu {
    private final FileServices files;
    private final Supplier<Optional<Pictures>> pictures;
    private final BoardSelection board;
    private final Options options;

    public PictureMenu(
            FileServices files, Supplier<Optional<Pictures>> pictures, BoardSelection board, Options options) {
        super(Menu.FILE, 210);
        this.files = files;
        this.pictures = pictures;
        this.board = board;
        this.options = options;
    }

    @Override
    public List<MenuEntry> entries(Workbench workbench) {
        return pictures.get().stream()
                .map(service -> MenuEntry.command(tr("Export a picture…"), () -> export(service))
                        .withMnemonic('e')
                        .withShortcut("Ctrl+E")
                        .enabledIf(board.scene().isPresent()))
                .toList();
    }

    private void export(Pictures service) {
        Optional<GameRecord> record = board.record();
        board.scene()
                .ifPresent(scene -> new PictureDialog(
                                files, service, asShown(scene), diagram -> save(service, diagram, record))
                        .open());
    }

    /** The scene as the user's preferences have it drawn. */
    private Diagram asShown(Scene scene) {
        Scene.Builder shown = Scene.builder(scene.ruleId(), scene.state())
                .outcome(scene.outcome())
                .marks(scene.marks())
                .forbidden(options.get(WindowOptions.FORBIDDEN_POINTS) ? scene.forbidden() : Map.of());
        if (scene.numberedFrom().isPresent() || options.get(WindowOptions.MOVE_NUMBERS)) {
            shown.numberedFrom(scene.numberedFrom().orElse(0));
        }
        return Diagram.of(shown.build())
                .withOverlays(board.overlays())
                .withCoordinates(options.get(WindowOptions.COORDINATES));
    }

    /** A plug-in's format that only writes is offered too, and gets the record. */
    private void save(Pictures service, Diagram diagram, Optional<GameRecord> record) {
        Optional<Records> records = files.records().get().filter(formats -> record.isPresent());
        Predicate<String> isPicture = name -> service.types().stream().anyMatch(type -> type.suits(name));
        Stream<FileType> others = records.stream()
                .flatMap(formats -> formats.types().stream())
                .filter(type -> type.canWrite()
                        && !type.canRead()
                        && !isPicture.test("." + type.extensions().get(0)));
        List<FileType> types = Stream.concat(service.types().stream(), others).toList();
        files.dialogs().toExport(tr("Export a picture"), types, FileDialogs.stemOf(board.file()), file -> {
            if (isPicture.test(file.toString())) {
                files.tasks().run(() -> service.write(diagram, file), warnings -> report(file, warnings));
            } else {
                files.tasks()
                        .run(
                                () -> records.orElseThrow().write(List.of(record.orElseThrow()), file),
                                leftOut -> report(file, List.of()));
            }
        });
    }

    private void report(Path file, List<String> warnings) {
        files.workbench().inform(tr("Exported {0}.", file));
        warnings.forEach(files.workbench()::warn);
    }
}
