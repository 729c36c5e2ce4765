package gomoku.support;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.testkit.Await;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LockedFileTest {
    @TempDir
    Path folder;

    /** Another process, which exits with 0 if it can lock the whole file. */
    static final class Rival {
        public static void main(String[] arguments) throws IOException {
            try (FileChannel channel = FileChannel.open(Path.of(arguments[0]), StandardOpenOption.WRITE)) {
                System.exit(channel.tryLock() == null ? 3 : 0);
            }
        }
    }

    @Test
    void aSecondAttemptInThisProcessDoesNotFreeTheFileForAnother() throws Exception {
        try (LockedFile file = LockedFile.lock(folder.resolve("a/lock"))) {
            assertThat(LockedFile.tryLock(folder.resolve("a/../a/lock"))).isEmpty();

            String java =
                    Path.of(System.getProperty("java.home"), "bin", "java").toString();
            String classes = System.getProperty("java.class.path");
            Process rival = new ProcessBuilder(
                            java,
                            "-cp",
                            classes,
                            Rival.class.getName(),
                            file.path().toString())
                    .start();
            assertThat(rival.waitFor()).isEqualTo(3);
        }
    }

    @Test
    void theLockMovesWithTheFile() throws IOException {
        try (LockedFile file = LockedFile.lock(folder.resolve("a/lock"))) {
            file.from(0).write('x');
            file.moveTo(folder.resolve("b"));

            assertThat(LockedFile.tryLockExisting(folder.resolve("b/lock"))).isEmpty();
            LockedFile.tryLock(folder.resolve("a/lock")).orElseThrow().close();
        }
        try (LockedFile file =
                LockedFile.tryLockExisting(folder.resolve("b/lock")).orElseThrow()) {
            assertThat(file.content().read()).isEqualTo('x');
        }
    }

    @Test
    void lockWaitsForItsTurn() throws Exception {
        LockedFile first = LockedFile.lock(folder.resolve("lock"));
        FutureTask<LockedFile> second = new FutureTask<>(() -> LockedFile.lock(first.path()));
        Thread waiter = Threads.start("waiter", second);
        Await.until(() -> waiter.getState() == Thread.State.TIMED_WAITING);

        assertThat(second).isNotDone();
        first.close();
        second.get().close();
    }
}
