package gomoku.engine.store;

import gomoku.api.text.Language;
import gomoku.api.text.Text;

/** A stored file that cannot be used. The message completes a sentence that starts with the file's name. */
final class UnreadableException extends Exception {
    private static final long serialVersionUID = 1;

    private final transient Text problem;
    private final boolean isNewer;

    private UnreadableException(Text problem, boolean isNewer) {
        super(problem.in(Language.ENGLISH));
        this.problem = problem;
        this.isNewer = isNewer;
    }

    static UnreadableException damaged(Text cause) {
        return new UnreadableException(Text.of("is damaged: {0}", cause), false);
    }

    static void checkVersion(long found, int known) throws UnreadableException {
        if (found > known) {
            throw new UnreadableException(
                    Text.of("is from a newer Gomoku (format {0}; this one reads format {1})", found, known), true);
        }
    }

    /** What follows the file's name in a sentence. */
    Text problem() {
        return problem;
    }

    boolean isNewer() {
        return isNewer;
    }
}
