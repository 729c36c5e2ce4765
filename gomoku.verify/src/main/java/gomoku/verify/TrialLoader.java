package gomoku.verify;

import gomoku.api.Ruling;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.osgi.framework.Bundle;

/** Where a jar is tried out without being installed. */
@FunctionalInterface
public interface TrialLoader {
    /**
     * Starts the jar, in place of any installed version of it. A refusal is a phrase with the cause.
     *
     * @param others the jars that were given with it, of which it gets those that it needs
     */
    Ruling<Candidate> load(Path jar, List<Path> others) throws InterruptedException;

    /** A bundle that has started. */
    interface Candidate {
        Bundle bundle();

        /** The service that one of its components still waits for, as a phrase. */
        Optional<String> lacks();

        void unload() throws InterruptedException;
    }
}
