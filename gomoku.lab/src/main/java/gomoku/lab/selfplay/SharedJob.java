package gomoku.lab.selfplay;

import gomoku.support.AtomicFiles;
import gomoku.support.LockedFile;
import gomoku.support.Threads;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Locale;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/**
 * Work in numbered batches, done by all threads, processes and machines that share one folder. A batch is claimed by a
 * file lock, which ends with its process, and its result is a file that appears only when whole. So a job can be cut
 * off at any moment, and whoever starts it again, or joins it, does what is still missing.
 */
public final class SharedJob {
    private static final long WAIT_MILLIS = 50;

    /** Does one batch. Several threads call it at once. */
    public interface Worker {
        byte[] resultOf(int batch) throws IOException;
    }

    /** Hears of every result, whoever made it, one at a time and in the order of the batches. */
    public interface Collector {
        /** Returns whether more batches are wanted. */
        boolean accept(int batch, byte[] result) throws IOException;
    }

    private final Path folder;
    private final String extension;
    private int collected;
    private volatile boolean ended;

    /** The plan says all that the results depend on. A folder that was begun under another plan is refused. */
    public SharedJob(Path folder, String extension, String plan) throws IOException {
        this.folder = folder;
        this.extension = extension;
        try (LockedFile note = LockedFile.lock(folder.resolve("plan.txt"))) {
            if (note.length() == 0) {
                note.from(0).write(plan.getBytes(StandardCharsets.UTF_8));
            }
            String begun = new String(note.content().readAllBytes(), StandardCharsets.UTF_8);
            if (!begun.equals(plan)) {
                throw new IOException(
                        folder + " holds other work (" + begun + ") than this (" + plan + "). Choose another folder.");
            }
        }
    }

    /** Returns when the collector has had all the batches, or wants no more. */
    public void run(int batches, int threads, Worker worker, Collector collector) throws IOException {
        Callable<Boolean> share = () -> {
            try {
                for (int next; (next = collect(batches, collector)) < batches; ) {
                    if (!doOne(next, batches, worker)) {
                        Thread.sleep(WAIT_MILLIS);
                    }
                }
                return true;
            } finally {
                ended = true;
            }
        };
        ExecutorService pool = Executors.newFixedThreadPool(threads, Threads.factory("lab-worker"));
        try {
            for (Future<Boolean> each : pool.invokeAll(Collections.nCopies(threads, share))) {
                each.get();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("The work in " + folder + " was interrupted.");
        } catch (ExecutionException e) {
            if (e.getCause() instanceof IOException cause) {
                throw cause;
            }
            throw new IllegalStateException("The work in " + folder + " failed.", e.getCause());
        } finally {
            pool.shutdownNow();
        }
    }

    public Path file(int batch) {
        return folder.resolve(String.format(Locale.ROOT, "%07d.%s", batch + 1, extension));
    }

    /** The seed of one part of a job, which does not depend on who does the part, or when. */
    public static long seed(long jobSeed, int part) {
        return new SplittableRandom(new SplittableRandom(jobSeed).nextLong() + part).nextLong();
    }

    /** Passes on the results that are due, and returns the first missing batch, or their number at the end. */
    private synchronized int collect(int batches, Collector collector) throws IOException {
        for (; !ended && collected < batches && Files.exists(file(collected)); collected++) {
            if (!collector.accept(collected, Files.readAllBytes(file(collected)))) {
                ended = true;
            }
        }
        return ended ? batches : collected;
    }

    /** Does the first batch that is neither done nor claimed, if there is one. */
    private boolean doOne(int from, int batches, Worker worker) throws IOException {
        for (int batch = from; batch < batches; batch++) {
            Path file = file(batch);
            Optional<LockedFile> claim =
                    Files.exists(file) ? Optional.empty() : LockedFile.tryLock(Path.of(file + ".lock"));
            if (claim.isPresent()) {
                try (LockedFile lock = claim.get()) {
                    if (!Files.exists(file)) {
                        byte[] result = worker.resultOf(batch);
                        AtomicFiles.write(file, out -> out.write(result));
                    }
                    Files.deleteIfExists(lock.path());
                }
                return true;
            }
        }
        return false;
    }
}
