package gomoku.runtime.plugins;

import gomoku.support.AtomicFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** A jar copied into the user's folder on approval: unless it is kept, closing puts the folder back as it was. */
final class StagedCopy implements AutoCloseable {
    private static final AtomicInteger COPIES = new AtomicInteger();

    private final Path target;
    private final @Nullable Path backup;
    private boolean kept;

    StagedCopy(PluginFile jar, Path folder, List<PluginFile> present) throws IOException {
        target = place(jar, Files.createDirectories(folder), present);
        String hidden = "." + ProcessHandle.current().pid() + "-" + COPIES.incrementAndGet() + ".old";
        backup = Files.exists(target) ? folder.resolve(hidden) : null;
        if (backup != null) {
            Files.copy(target, backup, StandardCopyOption.REPLACE_EXISTING);
        }
        try (InputStream source = Files.newInputStream(jar.path())) {
            // What a link leads to is not ours to overwrite, and a jar may be read-only just because its source was.
            if (Files.isSymbolicLink(target) || !Files.isWritable(target)) {
                Files.deleteIfExists(target);
            }
            AtomicFiles.write(target, source::transferTo);
        } catch (IOException e) {
            close();
            throw e;
        }
    }

    /** Over the same version of the same bundle, or under the jar's own name unless another bundle has that. */
    private static Path place(PluginFile jar, Path folder, List<PluginFile> present) {
        List<PluginFile> neighbours = present.stream()
                .filter(other -> other.path().startsWith(folder) && other.defect() == null)
                .toList();
        for (PluginFile other : neighbours) {
            if (other.symbolicName().equals(jar.symbolicName())
                    && other.version().equals(jar.version())) {
                return other.path();
            }
        }
        List<Path> taken = neighbours.stream()
                .filter(other -> !other.symbolicName().equals(jar.symbolicName()))
                .map(PluginFile::path)
                .toList();
        String stem = String.valueOf(jar.path().getFileName()).replaceAll("(?i)^\\.+|\\.jar$", "");
        Path place = folder.resolve((stem.isEmpty() ? "plugin" : stem) + ".jar");
        for (int number = 2; taken.contains(place); number++) {
            place = folder.resolve(stem + "-" + number + ".jar");
        }
        return place;
    }

    Path target() {
        return target;
    }

    void keep() {
        kept = true;
    }

    @Override
    public void close() throws IOException {
        if (backup == null) {
            if (!kept) {
                Files.deleteIfExists(target);
            }
        } else if (kept) {
            Files.deleteIfExists(backup);
        } else {
            Files.move(backup, target, StandardCopyOption.ATOMIC_MOVE);
        }
    }
}
