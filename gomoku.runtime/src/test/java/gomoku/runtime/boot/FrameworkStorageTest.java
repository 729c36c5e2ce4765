package gomoku.runtime.boot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FrameworkStorageTest {
    @TempDir
    Path temporary;

    @Test
    void takesWithItOnlyWhatKilledInstancesLeft() throws IOException {
        Path own = folder("gomoku-felix-own", Instant.now());
        folder("gomoku-felix-killed", Instant.EPOCH);
        Path withoutLock = Files.createDirectories(temporary.resolve("gomoku-felix-half-deleted/bundle7"));
        Files.setLastModifiedTime(withoutLock.getParent(), FileTime.from(Instant.EPOCH));
        folder("gomoku-felix-starting", Instant.now());
        folder("someone-elses", Instant.EPOCH);
        Path running = folder("gomoku-felix-running", Instant.EPOCH);

        try (FileChannel lock = FileChannel.open(running.resolve("cache.lock"), StandardOpenOption.WRITE)) {
            lock.lock();
            new FrameworkStorage(own).delete();
        }

        assertThat(temporary.toFile().list())
                .containsExactlyInAnyOrder("gomoku-felix-starting", "gomoku-felix-running", "someone-elses");
    }

    @Test
    void movesToTheHomeWhenItMustAndElseNamesBothCauses() throws IOException {
        Path missing = temporary.resolve("missing");
        Path home = temporary.resolve("home");
        assertThat(FrameworkStorage.create(missing, home, 0).folder()).hasParentRaw(home);

        assertThatIOException()
                .isThrownBy(() -> FrameworkStorage.create(temporary, home, Long.MAX_VALUE))
                .withMessageContaining("the temporary folder " + temporary + " (it is full)");
        assertThat(temporary.toFile().list()).containsExactly("home");
    }

    private Path folder(String name, Instant changed) throws IOException {
        Path folder = Files.createDirectory(temporary.resolve(name));
        Files.createFile(folder.resolve("cache.lock"));
        return Files.setLastModifiedTime(folder, FileTime.from(changed));
    }
}
