package gomoku.net.play;

import gomoku.api.ai.Thought;
import gomoku.api.board.Outcome;
import gomoku.api.board.Point;
import gomoku.api.game.GameSettings;
import gomoku.api.game.Proposal;
import gomoku.api.game.Snapshot;
import gomoku.api.record.GameRecord;
import gomoku.api.rules.Decision;
import gomoku.api.rules.GameState;
import gomoku.api.rules.Seat;
import gomoku.api.text.Text;
import gomoku.net.wire.StateMessage;
import gomoku.net.wire.WireText;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * The host's state as a snapshot for one participant.
 *
 * @param madeAt the {@link System#nanoTime()} from which a running clock is counted down
 */
record RemoteSnapshot(
        StateMessage message,
        Optional<Seat> ownSeat,
        GameSettings settings,
        GameState state,
        GameRecord record,
        Optional<Decision> decision,
        Map<Point, String> forbidden,
        Optional<String> openingName,
        long token,
        long madeAt)
        implements Snapshot {

    @Override
    public Status status() {
        return message.status();
    }

    @Override
    public Optional<String> problem() {
        return problemText().map(Text::toString);
    }

    @Override
    public Optional<Text> problemText() {
        return message.problem();
    }

    @Override
    public Optional<Seat> vacantSeat() {
        return Optional.empty();
    }

    @Override
    public Optional<Outcome> outcome() {
        // The host explains in English. The same ending as the rules here gave it has its translations.
        return message.outcome()
                .map(told -> state.position().outcome().filter(told::equals).orElse(told));
    }

    @Override
    public String name(Seat seat) {
        return WireText.name(message.player(seat).name()).toString();
    }

    @Override
    public Optional<Duration> timeLeft(Seat seat) {
        long elapsed = message.running().equals(Optional.of(seat)) ? System.nanoTime() - madeAt : 0;
        return message.player(seat)
                .timeLeft()
                .map(left -> left.minusNanos(elapsed))
                .map(left -> left.isNegative() ? Duration.ZERO : left);
    }

    @Override
    public Optional<Seat> runningClock() {
        return message.running();
    }

    @Override
    public Optional<Proposal> proposal() {
        return message.proposal();
    }

    @Override
    public OptionalInt takeBacksLeft() {
        return OptionalInt.empty();
    }

    @Override
    public Optional<Seat> takeBackSeat() {
        return ownSeat.filter(seat -> settings.isHuman(seat)
                && state.actionCount() > (seat == Seat.FIRST ? 0 : 1)
                && status() != Status.WAITING);
    }

    @Override
    public boolean canRedo() {
        return false;
    }

    @Override
    public int gameNumber() {
        return message.game();
    }

    @Override
    public double score(Seat seat) {
        return message.player(seat).halfPoints() / 2.0;
    }

    @Override
    public Optional<Thought> thought() {
        return Optional.empty();
    }

    @Override
    public Optional<String> notice() {
        return noticeText().map(Text::toString);
    }

    @Override
    public Optional<Text> noticeText() {
        return message.notice();
    }

    @Override
    public String toString() {
        return status() + " " + state + problem().map(text -> " (" + text + ")").orElse("");
    }
}
