package gomoku.testkit;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;

/**
 * A temporary folder for properties and benchmarks, which have no {@code @TempDir}. It is deleted when it is closed or,
 * if a run is broken off before that, when the JVM ends.
 */
public final class Scratch implements AutoCloseable {
    private final Path folder;
    private final Thread atExit = new Thread(this::delete);

    public Scratch() {
        try {
            folder = Files.createTempDirectory("gomoku-scratch");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        Runtime.getRuntime().addShutdownHook(atExit);
    }

    public Path folder() {
        return folder;
    }

    @Override
    public void close() {
        delete();
        Runtime.getRuntime().removeShutdownHook(atExit);
    }

    private void delete() {
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
