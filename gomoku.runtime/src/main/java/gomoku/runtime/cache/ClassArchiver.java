package gomoku.runtime.cache;

import gomoku.support.AtomicFiles;
import gomoku.support.LockedFile;
import gomoku.support.Threads;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Makes the archive from which later starts map their classes. An archive serves one Java and one place of the package,
 * so a portable package cannot bring it along. The JVM passes over one that no longer fits, and this then replaces it.
 */
public final class ClassArchiver {
    /** Leaves the processor to the start that is under way. */
    private static final Duration DELAY = Duration.ofSeconds(2);

    private final Path lib;
    private final Path scratch;
    private @Nullable Thread worker;

    /** Whoever owns the scratch folder clears it away. */
    public ClassArchiver(Path packageFolder, Path scratch) {
        lib = packageFolder.resolve("lib");
        this.scratch = scratch;
    }

    /** Works in the background, if the launcher has named a place for the archive. */
    public synchronized void start() {
        String archive = System.getProperty("gomoku.archive");
        if (archive != null) {
            worker = Threads.start("gomoku-class-archive", () -> updateLater(Path.of(archive)));
        }
    }

    /** Gives up unfinished work, which the next start takes up again. */
    public synchronized void stop() throws InterruptedException {
        if (worker != null) {
            worker.interrupt();
            worker.join();
        }
    }

    private void updateLater(Path archive) {
        try {
            Thread.sleep(DELAY.toMillis());
            Optional<LockedFile> lock = LockedFile.tryLock(archive.resolveSibling("classes.lock"));
            if (lock.isPresent()) {
                try (LockedFile unused = lock.get()) {
                    update(archive);
                }
            }
        } catch (IOException e) {
            System.err.println("No class archive was made: " + e);
        } catch (InterruptedException closing) {
            // The program is ending.
        }
    }

    private void update(Path archive) throws IOException, InterruptedException {
        Path boot = lib.resolve("boot.jar");
        Path stamp = archive.resolveSibling(archive.getFileName() + ".txt");
        String conditions = String.join(
                "\n",
                System.getProperty("java.home"),
                System.getProperty("java.vendor"),
                Files.getLastModifiedTime(Path.of(System.getProperty("java.home"), "lib", "modules"))
                        .toString(),
                boot.toString(),
                Files.getLastModifiedTime(boot).toString());
        if (Files.exists(stamp) && Files.readString(stamp).equals(conditions)) {
            return;
        }
        Path fresh = scratch.resolve("classes.jsa");
        boolean isMade = train(boot, fresh) == 0 && Files.exists(fresh);
        try (DirectoryStream<Path> outdated = Files.newDirectoryStream(archive.resolveSibling(""), "classes-*")) {
            for (Path file : outdated) {
                Files.delete(file);
            }
        }
        if (isMade) {
            AtomicFiles.write(archive, out -> Files.copy(fresh, out));
        }
        // Also after a failure, or a Java that cannot make archives would be tried at every start.
        AtomicFiles.writeString(stamp, conditions);
        System.err.println((isMade ? "Made the class archive " : "This Java could not make ") + archive);
    }

    private int train(Path boot, Path archive) throws IOException, InterruptedException {
        ProcessBuilder builder = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "@" + lib.resolve("java.options"),
                        "@" + lib.resolve("training.options"),
                        "-XX:ArchiveClassesAtExit=" + archive,
                        "-Djava.io.tmpdir=" + Files.createDirectories(scratch),
                        "-jar",
                        boot.toString())
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD);
        builder.environment().put("GOMOKU_HOME", scratch.resolve("home").toString());
        Process training = builder.start();
        try {
            training.getOutputStream().close();
            return training.waitFor();
        } finally {
            training.destroyForcibly().onExit().join();
        }
    }
}
