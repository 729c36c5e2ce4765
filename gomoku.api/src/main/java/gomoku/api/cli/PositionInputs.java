package gomoku.api.cli;

import gomoku.api.format.RecordFile;
import gomoku.api.record.GameRecord;
import gomoku.api.rules.GameState;
import gomoku.api.rules.Referee;
import gomoku.api.text.Text;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.osgi.annotation.versioning.ConsumerType;
import org.osgi.annotation.versioning.ProviderType;

/** The service that reads a command's POSITION arguments: move lists, set-ups, record files, and "-" for stdin. */
@ProviderType
public interface PositionInputs {
    /** One position that was read. */
    @ProviderType
    interface Input {
        /** The argument or line as it was given. */
        String text();

        /** The whole game that the position comes from. */
        GameRecord record();

        /** The referee for the record's rules, opening and size. */
        Referee referee();

        /** The state at the end of the game as played. */
        GameState state();

        /** What was assumed or left out in reading it. */
        List<String> warnings();

        /** Where the game belongs, if it comes from a file. */
        default Optional<RecordFile> file() {
            return Optional.empty();
        }
    }

    /** A command's work on one position. */
    @ConsumerType
    @FunctionalInterface
    interface Handler {
        /** Prints the result and returns empty, or returns why this input failed. */
        Optional<String> handle(Input input) throws IOException, InterruptedException;
    }

    /** The option that chooses among the games of a file. A command that reads positions lists it. */
    CommandOption GAME =
            new CommandOption("game", "N", Text.of("Which game of a file that holds several (default: the first)."));

    /** Hands over each position in order, reports those that fail, in text or JSON, and returns the exit status. */
    int forEach(Invocation call, Handler handler) throws UsageException, IOException, InterruptedException;
}
