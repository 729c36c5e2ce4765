package gomoku.api.timer;

import gomoku.api.game.Snapshot;
import gomoku.api.rules.Seat;
import java.time.Duration;
import java.util.Optional;
import org.osgi.annotation.versioning.ProviderType;

/** Something that happened to a game's turns or clocks. It is immutable, and holds no plug-in's objects. */
@ProviderType
public interface TurnEvent {
    /** What happened. Later releases may add to the list. */
    enum Kind {
        /** A game or a rematch has begun, or a saved game was opened. */
        OPENED,
        /** The seat's time has begun to count, or counts again after a pause. It counts in untimed games too. */
        CLOCK_STARTED,
        /** The seat's time has stopped counting, whatever the cause. */
        CLOCK_STOPPED,
        /** The seat has played a move, or made a choice in the opening. */
        PLAYED,
        /** The seat has taken back. */
        TAKEN_BACK,
        /** What was taken back has been played again. */
        REDONE,
        /** The game has got its outcome, on the board, on time or otherwise. A take-back can still undo that. */
        OVER,
        /** The game is closed, and has no more events. */
        CLOSED
    }

    /** What happened. */
    Kind kind();

    /** Tells the games of one run of the program apart. A rematch keeps the number. */
    long gameId();

    /** The seat that the {@link Kind} speaks of, if it speaks of one. */
    Optional<Seat> seat();

    /** What the seat's turn had taken when its clock started or stopped, or when it played. Otherwise zero. */
    Duration spent();

    /** The game afterwards, with its live clocks. Events with one cause, such as a move, share one snapshot. */
    Snapshot snapshot();
}
