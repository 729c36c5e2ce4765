package gomoku.library.transfer;

import static gomoku.api.text.Text.tr;

import gomoku.support.FileErrors;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Lists the files that were named and those in the folders that were, by name and at any depth. */
final class GameFileFinder {
    private static final Set<String> CLUTTER = Set.of("Thumbs.db", "desktop.ini", "__MACOSX");

    private final Path library;
    private final BooleanSupplier cancelled;
    private final Consumer<String> failures;
    private final List<Path> files = new ArrayList<>();

    /** By their real paths, since links can form a circle. */
    private final Set<Path> folders = new HashSet<>();

    GameFileFinder(Path library, BooleanSupplier cancelled, Consumer<String> failures) {
        this.library = library;
        this.cancelled = cancelled;
        this.failures = failures;
    }

    /** The name of a single file without its extension, or else that of the folder. */
    static String collectionFor(List<Path> paths) {
        Path first = paths.get(0).toAbsolutePath().normalize();
        Path named = paths.size() == 1 ? first : Objects.requireNonNullElse(first.getParent(), first);
        String name = Objects.requireNonNullElse(named.getFileName(), named).toString();
        return Files.isDirectory(named) ? name : name.replaceFirst("(?i)(?<=.)(\\.[a-z]+)?(\\.gz)?$", "");
    }

    List<Path> find(List<Path> paths) {
        for (Path path : paths) {
            int before = files.size();
            int foldersBefore = folders.size();
            visit(path, true);
            if (files.size() == before && folders.size() > foldersBefore && !cancelled.getAsBoolean()) {
                failures.accept(tr("{0}: The folder holds no file.", path));
            }
        }
        return files;
    }

    private void visit(Path path, boolean wasNamed) {
        try {
            if (Files.isDirectory(path)) {
                visitFolder(path);
            } else if (isPartOfTheLibrary(path)) {
                failures.accept(tr("{0}: This is the library itself.", path));
            } else if (wasNamed || Files.isRegularFile(path)) {
                files.add(path);
            } else {
                failures.accept(tr("{0}: This is no ordinary file.", path));
            }
        } catch (IOException e) {
            failures.accept(tr("{0}: It cannot be read: {1}.", path, FileErrors.cause(e)));
        }
    }

    private void visitFolder(Path folder) throws IOException {
        if (cancelled.getAsBoolean() || !folders.add(folder.toRealPath())) {
            return;
        }
        List<Path> entries;
        try (Stream<Path> listed = Files.list(folder)) {
            entries = listed.sorted().toList();
        }
        for (Path entry : entries) {
            String name = entry.getFileName().toString();
            if (!name.startsWith(".") && !CLUTTER.contains(name)) {
                visit(entry, false);
            }
        }
    }

    /** Merely opening and closing one of SQLite's files would drop the locks that this process has on it. */
    private boolean isPartOfTheLibrary(Path file) throws IOException {
        return Files.isRegularFile(file)
                && file.toRealPath().toString().startsWith(library.toRealPath().toString());
    }
}
