package gomoku.api.game;

import gomoku.api.ai.Thought;
import gomoku.api.board.Outcome;
import gomoku.api.board.Point;
import gomoku.api.record.GameRecord;
import gomoku.api.rules.Decision;
import gomoku.api.rules.GameState;
import gomoku.api.rules.Seat;
import gomoku.api.text.Text;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.osgi.annotation.versioning.ProviderType;

/** A game at one moment: all that a front end draws. It is immutable, and holds no plug-in's objects. */
@ProviderType
public interface Snapshot {
    /** Whether play goes on. The clocks run only while it does. Later releases may add to the list. */
    enum Status {
        /** A decision is awaited. */
        PLAYING,
        /** A player has stopped the clocks. */
        PAUSED,
        /** An AI was removed or has failed. Seat another player, put the bundle back, or resume to try again. */
        SEAT_VACANT,
        /** The rule set or opening protocol is missing, or disagrees with the moves. */
        SUSPENDED,
        /** A network game waits for a player to join or to come back. */
        WAITING,
        /** The game has an {@link Snapshot#outcome()}. */
        OVER
    }

    /** The conditions and the players, as they are now. */
    GameSettings settings();

    /** Whether play goes on, or why not. */
    Status status();

    /** Why a seat is vacant, why the game is suspended, or whom it waits for. */
    Optional<String> problem();

    /** The {@link #problem()}, for a reader who may have another language. */
    default Optional<Text> problemText() {
        return problem().map(Text::verbatim);
    }

    /** The seat that needs a player, while the status is {@link Status#SEAT_VACANT}. */
    Optional<Seat> vacantSeat();

    /** The position on the board, and who holds which colour. */
    GameState state();

    /** The whole game, ready to be saved. */
    GameRecord record();

    /** The decision that is due; empty when the game is over or suspended. */
    Optional<Decision> decision();

    /** Names the decision that is due. It only grows, so an answer to an earlier one is known to be late. */
    long token();

    /** How the game ended, on the board or off it. */
    Optional<Outcome> outcome();

    /** The fouls for the side to move, each with its name. */
    Map<Point, String> forbidden();

    /** What players call the opening on the board, if it has a name. */
    Optional<String> openingName();

    /** The name to show for a seat. */
    String name(Seat seat);

    /** The time until the seat would lose, as of this call: a running clock runs on here. Empty when untimed. */
    Optional<Duration> timeLeft(Seat seat);

    /** The seat whose time is running, if any. */
    Optional<Seat> runningClock();

    /** The offer that awaits an answer, if any. */
    Optional<Proposal> proposal();

    /** Empty when there is no limit, as between two people. */
    OptionalInt takeBacksLeft();

    /** The seat that "take back" means at a shared screen, if a take-back is possible now. */
    Optional<Seat> takeBackSeat();

    /** Whether {@link Game#redo()} has something to play again. */
    boolean canRedo();

    /** 1 for the first game, and one more with each rematch. */
    int gameNumber();

    /** The points of the player now in this seat over the rematches, this game included: 1 a win, a half a draw. */
    double score(Seat seat);

    /** The latest best line of the AI that is thinking, or that thought last. */
    Optional<Thought> thought();

    /** A sentence about what led to this snapshot and shows nowhere else, such as a declined offer. */
    Optional<String> notice();

    /** The {@link #notice()}, for a reader who may have another language. */
    default Optional<Text> noticeText() {
        return notice().map(Text::verbatim);
    }

    /** The seat that a person must decide for now, if any. */
    default Optional<Seat> personToAct() {
        return decision()
                .map(Decision::seat)
                .filter(seat -> status() == Status.PLAYING && settings().isHuman(seat));
    }

    /** The seat that "resign" or "offer" means at a shared screen: the only person's, or else the one that is to act. */
    default Optional<Seat> speakingSeat() {
        Seat due = decision().map(Decision::seat).orElse(Seat.FIRST);
        return Stream.of(due, due.other()).filter(settings()::isHuman).findFirst();
    }
}
