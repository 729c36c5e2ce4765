package gomoku.gomocup.process;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/**
 * A program of its own that kills the engines when Gomoku is killed too abruptly to do so. It reads process ids until
 * its input ends, which the system sees to however Gomoku dies. Engines cannot be trusted to do the same: well-known
 * ones spin for ever at the end of their input.
 *
 * <p>It runs from a copy of this one class file, so it may use nothing but the JDK.
 */
public final class Watchdog {
    private Watchdog() {}

    /** The arguments name the temporary files to delete, in order. */
    public static void main(String[] temporaryFiles) throws IOException {
        for (String file : temporaryFiles) {
            new File(file).delete();
        }
        List<ProcessHandle> watched = new ArrayList<>();
        try (BufferedReader ids = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.US_ASCII))) {
            for (String id = ids.readLine(); id != null; id = ids.readLine()) {
                watched.removeIf(process -> !process.isAlive());
                // A handle knows when its process started, so an id that is used again later is safe from it.
                ProcessHandle.of(Long.parseLong(id)).ifPresent(watched::add);
            }
        } finally {
            watched.forEach(Watchdog::killWithDescendants);
        }
    }

    static void killWithDescendants(ProcessHandle process) {
        if (process.isAlive()) {
            List<ProcessHandle> descendants = process.descendants().toList();
            process.destroyForcibly();
            descendants.forEach(ProcessHandle::destroyForcibly);
        }
    }
}
