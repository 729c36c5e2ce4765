package gomoku.api.coach;

import gomoku.api.app.Catalog;
import gomoku.api.record.GameRecord;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Optional;
import org.osgi.annotation.versioning.ProviderType;

/** How the user has done against the computer, at one moment. */
@ProviderType
public interface Progress {
    /** How a game ended for the user. */
    enum Result {
        /** The user won. */
        WON,
        /** The computer won. */
        LOST,
        /** Neither did. */
        DRAWN
    }

    /** One game that the user played against one AI, from the empty board to its end. */
    @ProviderType
    interface Played {
        /** The local time of its first move. */
        LocalDateTime begun();

        /** The AI's id. */
        String opponentId();

        /** The AI's name, in the current language if it is still installed. */
        String opponent();

        /** How it ended. */
        Result result();

        /** How many hints and warnings the user had. */
        int hints();

        /** How many moves the user took back. */
        int takeBacks();

        /** Whether there was a hint or a take-back. */
        default boolean hadHelp() {
            return hints() > 0 || takeBacks() > 0;
        }

        /** The rating after it. Empty if it did not count: the user had help, or the AI has no rating. */
        Optional<Rating> rating();

        /** Whether that record has the same actions and the same winner. */
        boolean matches(GameRecord game);
    }

    /** The games against one AI. */
    @ProviderType
    interface Tally {
        /** The AI's id. */
        String opponentId();

        /** The AI's name. */
        String opponent();

        /** How many ended so. */
        int count(Result result);

        /** How many of them all had help. */
        int helped();
    }

    /** The games, the oldest first. */
    List<Played> games();

    /** One for each AI that was played, the weakest first. */
    List<Tally> tallies();

    /** Empty until a game has counted. */
    Optional<Rating> rating();

    /** The level that will give the most even game under those conditions; empty while there is no rating. */
    Optional<Catalog.Entry> evenMatch(String ruleId, int size);
}
