package gomoku.ui.swt.kit.files;

import static gomoku.api.text.Text.tr;

import gomoku.api.app.Settings;
import gomoku.api.format.FileType;
import gomoku.api.format.RecordFile;
import gomoku.api.ui.Reply;
import gomoku.ui.swt.kit.dialogs.Question;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.DirectoryDialog;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Shell;

/** The platform's file dialogs, with the installed formats as their filters. They start in the folder used last. */
public final class FileDialogs {
    private static final String FOLDER = "window.folder";

    private final Shell parent;
    private final Settings settings;

    public FileDialogs(Shell parent, Settings settings) {
        this.parent = parent;
        this.settings = settings;
    }

    /** Asks for a file that exists. Any file can be chosen, since its content decides what it is. */
    public Optional<Path> toOpen(String title, String kind, List<FileType> types) {
        return ask(opening(title, SWT.OPEN, kind, types));
    }

    /** The same for any number of files; none, if the user cancels. */
    public List<Path> toOpenSeveral(String title, String kind, List<FileType> types) {
        FileDialog dialog = opening(title, SWT.OPEN | SWT.MULTI, kind, types);
        return ask(dialog).stream()
                .flatMap(any -> Stream.of(dialog.getFileNames()).map(Path.of(dialog.getFilterPath())::resolve))
                .toList();
    }

    public Optional<Path> folder(String title) {
        DirectoryDialog dialog = new DirectoryDialog(parent);
        dialog.setText(title);
        settings.get(FOLDER).ifPresent(dialog::setFilterPath);
        return Optional.ofNullable(dialog.open()).map(Path::of);
    }

    private FileDialog opening(String title, int style, String kind, List<FileType> types) {
        FileDialog dialog = dialog(title, style);
        dialog.setFilterNames(new String[] {kind, tr("All files")});
        dialog.setFilterExtensions(new String[] {pattern(types), "*"});
        return dialog;
    }

    /**
     * Asks for a name. The suggested one, and one that no format claims, get the extension of the format that is
     * selected. Since that can change the name, it is for the caller to ask before a file is replaced.
     */
    public Optional<Path> toWrite(String title, List<FileType> types, String stem) {
        FileDialog dialog = dialog(title, SWT.SAVE);
        dialog.setFilterNames(types.stream().map(FileType::toString).toArray(String[]::new));
        dialog.setFilterExtensions(
                types.stream().map(type -> pattern(List.of(type))).toArray(String[]::new));
        String suggestion = withExtension(stem, types.get(0));
        dialog.setFileName(suggestion);
        return ask(dialog).map(file -> {
            String name = file.getFileName().toString();
            FileType selected = types.get(Math.max(0, dialog.getFilterIndex()));
            if (name.equals(suggestion)) {
                return file.resolveSibling(withExtension(stem, selected));
            }
            return types.stream().anyMatch(type -> type.suits(name))
                    ? file
                    : file.resolveSibling(withExtension(name, selected));
        });
    }

    /** Runs the step that writes the file, once the user has agreed to replace any that is there. */
    public void confirmReplacing(Path file, Runnable write) {
        if (Files.exists(file)) {
            Question.warn(
                    parent,
                    tr("Replace the file?"),
                    tr("There is already a file {0}.", file),
                    new Reply(tr("Replace"), write));
        } else {
            write.run();
        }
    }

    /** Has the next dialog start in that file's folder. */
    void startBeside(Path file) {
        Optional.ofNullable(file.toAbsolutePath().getParent())
                .ifPresent(folder -> settings.put(FOLDER, folder.toString()));
    }

    /** Asks for a name, and whether a file that has it may be replaced, and then has the file written. */
    public void toExport(String title, List<FileType> types, String stem, Consumer<Path> write) {
        toWrite(title, types, stem).ifPresent(file -> confirmReplacing(file, () -> write.accept(file)));
    }

    /** The name to propose, without an extension: that of the record's own file, or one made of the time. */
    public static String stemOf(Optional<RecordFile> source) {
        return source.map(file -> file.name().replaceFirst("\\.[^.]*$", ""))
                .orElseGet(() -> "game-"
                        + DateTimeFormatter.ofPattern("yyyy-MM-dd-HHmm")
                                .format(LocalDateTime.now(ZoneId.systemDefault())));
    }

    private static String withExtension(String stem, FileType type) {
        return stem + "." + type.extensions().get(0);
    }

    private FileDialog dialog(String title, int style) {
        FileDialog dialog = new FileDialog(parent, style);
        dialog.setText(title);
        dialog.setFilterPath(settings.get(FOLDER)
                .orElseGet(() -> Path.of("").toAbsolutePath().toString()));
        return dialog;
    }

    private Optional<Path> ask(FileDialog dialog) {
        Optional<Path> file = Optional.ofNullable(dialog.open()).map(Path::of);
        file.map(Path::getParent).ifPresent(folder -> settings.put(FOLDER, folder.toString()));
        return file;
    }

    private static String pattern(List<FileType> types) {
        return types.stream()
                .flatMap(type -> type.extensions().stream())
                .flatMap(extension -> Stream.of(extension, extension.toUpperCase(Locale.ROOT)))
                .map(extension -> "*." + extension)
                .collect(Collectors.joining(";"));
    }
}
