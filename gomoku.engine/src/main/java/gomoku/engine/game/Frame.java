package gomoku.engine.game;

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
import gomoku.engine.store.Ledger;
import gomoku.engine.time.TurnKeeper;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/** A game at one moment. */
record Frame(
        Ledger ledger,
        Status status,
        Optional<String> problem,
        Optional<Seat> vacantSeat,
        GameState state,
        Verdict verdict,
        long token,
        TurnKeeper.Reading clocks,
        Optional<Proposal> proposal,
        OptionalInt takeBacksLeft,
        Optional<Seat> takeBackSeat,
        boolean canRedo,
        Optional<Thought> thought,
        Optional<String> notice)
        implements Snapshot {

    @Override
    public GameSettings settings() {
        return ledger.settings();
    }

    @Override
    public GameRecord record() {
        return ledger.record();
    }

    @Override
    public Optional<Decision> decision() {
        return status == Status.OVER ? Optional.empty() : verdict.decision();
    }

    @Override
    public Optional<Outcome> outcome() {
        return record().result();
    }

    @Override
    public Map<Point, String> forbidden() {
        return status == Status.OVER ? Map.of() : verdict.forbidden();
    }

    @Override
    public Optional<String> openingName() {
        return verdict.openingName();
    }

    @Override
    public String name(Seat seat) {
        if (!record().name(seat).isBlank()) {
            return record().name(seat);
        }
        if (!settings().isHuman(seat)) {
            return settings().player(seat);
        }
        // The number follows the person from seat to seat through the rematches.
        boolean beganFirst = (seat == Seat.FIRST) == (gameNumber() % 2 == 1);
        return settings().isHuman(seat.other()) ? "Player " + (beganFirst ? 1 : 2) : "Player";
    }

    @Override
    public Optional<Duration> timeLeft(Seat seat) {
        return clocks.timeLeft(seat);
    }

    @Override
    public Optional<Seat> runningClock() {
        return clocks.running();
    }

    @Override
    public int gameNumber() {
        return ledger.series().gameNumber();
    }

    @Override
    public double score(Seat seat) {
        return ledger.score(seat);
    }

    @Override
    public String toString() {
        return status + " " + state + problem.map(text -> " (" + text + ")").orElse("");
    }
}
