package gomoku.engine.game;

import static gomoku.api.text.Text.tr;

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
import gomoku.api.text.Language;
import gomoku.api.text.Text;
import gomoku.engine.store.GameData;
import gomoku.engine.time.ClockState;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/** A game at one moment. */
record GameSnapshot(
        GameData data,
        Status status,
        Optional<Text> problemText,
        Optional<Seat> vacantSeat,
        GameState state,
        RefereeAnswers answers,
        long token,
        ClockState clocks,
        Optional<Proposal> proposal,
        OptionalInt takeBacksLeft,
        Optional<Seat> takeBackSeat,
        boolean canRedo,
        Optional<Thought> thought,
        Optional<Text> noticeText,
        Map<Seat, Text> aiNames)
        implements Snapshot {

    @Override
    public GameSettings settings() {
        return data.settings();
    }

    @Override
    public Optional<String> problem() {
        return problemText.map(Text::toString);
    }

    @Override
    public Optional<String> notice() {
        return noticeText.map(Text::toString);
    }

    @Override
    public GameRecord record() {
        return data.record();
    }

    @Override
    public Optional<Decision> decision() {
        return status == Status.OVER ? Optional.empty() : answers.decision();
    }

    @Override
    public Optional<Outcome> outcome() {
        return record().result();
    }

    @Override
    public Map<Point, String> forbidden() {
        return status == Status.OVER ? Map.of() : answers.forbidden();
    }

    @Override
    public Optional<String> openingName() {
        return answers.openingName();
    }

    @Override
    public String name(Seat seat) {
        // The record has an AI's name in English.
        Text ai = aiNames.get(seat);
        if (ai != null && ai.in(Language.ENGLISH).equals(record().name(seat))) {
            return ai.toString();
        }
        if (!record().name(seat).isBlank()) {
            return record().name(seat);
        }
        if (!settings().isHuman(seat)) {
            return settings().player(seat);
        }
        // The number follows the person from seat to seat through the rematches.
        boolean beganFirst = (seat == Seat.FIRST) == (gameNumber() % 2 == 1);
        return settings().isHuman(seat.other()) ? tr("Player {0}", beganFirst ? 1 : 2) : tr("Player");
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
        return data.series().gameNumber();
    }

    @Override
    public double score(Seat seat) {
        return data.score(seat);
    }

    @Override
    public String toString() {
        return status + " " + state + problem().map(text -> " (" + text + ")").orElse("");
    }
}
