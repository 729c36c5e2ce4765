package gomoku.api.cli;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.osgi.annotation.versioning.ConsumerType;

/** A service that adds a sub-command. The runtime parses the call, prints the help and exits with the result. */
@ConsumerType
public interface Command {
    /** The exit status when all went well. */
    int SUCCESS = 0;
    /** The exit status when the call was right but some of the work failed. */
    int INPUT_FAILED = 1;
    /** The exit status for a wrong option or argument. */
    int WRONG_CALL = 2;

    /** The word after {@code gomoku}, in lower case. A command of the program's own keeps its name. */
    String name();

    /** One line for the list of commands. */
    String summary();

    /** The arguments as the help shows them, such as "POSITION..."; empty text if the command takes none. */
    default String arguments() {
        return "";
    }

    /** More paragraphs for the command's own help. */
    default String details() {
        return "";
    }

    /** The options beyond the common ones: rule, size, opening, move-time, clock, threads, seed, language, option and json. */
    default List<CommandOption> options() {
        return List.of();
    }

    /** Whether the command speaks the user's language. If not, and with {@code --json}, it runs in English. */
    default boolean isTranslated() {
        return false;
    }

    /** Above zero if this can run when no command is named. The highest that is available does. */
    default int defaultRank() {
        return 0;
    }

    /** Why the command cannot run here, such as that there is no display. */
    default Optional<String> unavailable() {
        return Optional.empty();
    }

    /** Runs on the main thread, and returns the exit status. */
    int run(Invocation call) throws UsageException, IOException, InterruptedException;
}
