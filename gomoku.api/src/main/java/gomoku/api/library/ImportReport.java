package gomoku.api.library;

import java.util.List;
import java.util.Optional;
import org.osgi.annotation.versioning.ProviderType;

/** What became of an import. */
@ProviderType
public interface ImportReport {
    /** The name of the collection that the games went into. */
    String collection();

    /** How many games are new. */
    int added();

    /** How many were there already. */
    int duplicates();

    /** A sentence for each game or file that was skipped, with its place and the cause. */
    List<String> failures();

    /** What was assumed or left out in the games that were taken, each a sentence. */
    List<String> warnings();

    /** Why it ended early, such as that the disk is full or that it was cancelled. */
    Optional<String> interruption();
}
