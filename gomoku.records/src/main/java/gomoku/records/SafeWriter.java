package gomoku.records;

import static gomoku.api.text.Text.tr;

import gomoku.api.format.EarlierVersion;
import gomoku.api.format.FormatException;
import gomoku.support.AtomicFiles;
import gomoku.support.FileErrors;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;

/** Replaces users' files so that what they held can be had back, and so that a kill leaves no draft behind for good. */
final class SafeWriter {
    private final Optional<Path> home;
    private final Optional<Versions> versions;
    private final Consumer<String> warn;

    /** Without a home folder, it only replaces. */
    SafeWriter(Optional<Path> home, Consumer<String> warn) {
        this.home = home.map(folder -> folder.toAbsolutePath().normalize());
        this.warn = warn;
        versions = this.home.map(folder -> new Versions(folder.resolve("versions")));
        notes().ifPresent(SafeWriter::clearDrafts);
    }

    List<EarlierVersion> versions() {
        return versions.map(Versions::list).orElse(List.of());
    }

    void replace(Path file, AtomicFiles.Content<FormatException> content) throws FormatException {
        Optional<Path> copy = keep(file);
        Optional<Path> note = note(file);
        try {
            Disk.replace(file, content);
        } finally {
            note.ifPresent(done -> done.toFile().delete());
            copy.ifPresent(kept -> versions.orElseThrow().settle(kept, file));
        }
    }

    /** A home folder that is full must not bar the way out, which is to save elsewhere. */
    private Optional<Path> keep(Path file) {
        // A study's autosave is replaced at every edit, and is nobody's file.
        boolean isAutosave = home.filter(
                        folder -> file.toAbsolutePath().normalize().startsWith(folder.resolve("studies")))
                .isPresent();
        if (versions.isEmpty() || isAutosave || !Files.isRegularFile(file)) {
            return Optional.empty();
        }
        try {
            return Optional.of(versions.get().keep(file));
        } catch (IOException e) {
            warn.accept(tr("The earlier version of {0} cannot be kept: {1}.", file, FileErrors.cause(e)));
            return Optional.empty();
        }
    }

    /** Each file here names a folder in which a save is under way. */
    private Optional<Path> notes() {
        return home.map(folder -> folder.resolve("saving"));
    }

    private Optional<Path> note(Path file) {
        try {
            Path folder = (Files.exists(file) ? file.toRealPath() : file.toAbsolutePath()).getParent();
            if (notes().isEmpty() || folder == null) {
                return Optional.empty();
            }
            Path note = Files.createDirectories(notes().get())
                    .resolve(UUID.randomUUID().toString());
            return Optional.of(Files.writeString(note, folder.toString()));
        } catch (IOException e) {
            // The next save to that folder clears it all the same.
            return Optional.empty();
        }
    }

    private static void clearDrafts(Path notes) {
        for (File note : Objects.requireNonNullElse(notes.toFile().listFiles(), new File[0])) {
            try {
                if (note.length() == 0 || AtomicFiles.clearDrafts(Path.of(Files.readString(note.toPath())))) {
                    Files.delete(note.toPath());
                }
            } catch (IOException | InvalidPathException e) {
                // Another instance was quicker, or the next start will be luckier.
            }
        }
    }
}
