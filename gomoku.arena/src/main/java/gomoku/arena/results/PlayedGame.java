package gomoku.arena.results;

import gomoku.api.board.Colour;
import gomoku.api.board.Outcome;
import gomoku.api.board.Point;
import gomoku.api.record.GameRecord;
import gomoku.api.rules.Action;
import gomoku.api.rules.Seat;
import gomoku.arena.plan.Fixture;
import gomoku.arena.plan.Plan;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * A finished game of a tournament.
 *
 * @param prepared how many of the actions were given as the opening
 */
public record PlayedGame(
        Fixture fixture, List<Action> actions, int prepared, Outcome outcome, TimeUsed firstTime, TimeUsed secondTime) {
    public PlayedGame {
        actions = List.copyOf(actions);
        Objects.checkFromToIndex(0, prepared, actions.size());
    }

    public List<Point> opening() {
        return actions.stream()
                .limit(prepared)
                .flatMap(action -> action.point().stream())
                .toList();
    }

    public long moveCount() {
        return actions.stream().filter(Action::isMove).count();
    }

    /** The seat that held the colour at the end. */
    public Seat seatOf(Colour colour) {
        boolean swapped = Collections.frequency(actions, Action.SWAP) % 2 == 1;
        return swapped == (colour == Colour.WHITE) ? Seat.FIRST : Seat.SECOND;
    }

    public int entrantWith(Colour colour) {
        return fixture.entrant(seatOf(colour));
    }

    /** 1 for a win, a half for a draw. */
    public double score(Seat seat) {
        return outcome.winner()
                .map(colour -> seatOf(colour) == seat ? 1.0 : 0.0)
                .orElse(0.5);
    }

    /** Whether the loser failed or ran out of time, so that the game says nothing about strength. */
    public boolean isForfeit() {
        return outcome.winner().isPresent()
                && (outcome.reason() == Outcome.Reason.FORFEIT || outcome.reason() == Outcome.Reason.TIME);
    }

    public TimeUsed timeUsed(Seat seat) {
        return seat == Seat.FIRST ? firstTime : secondTime;
    }

    public GameRecord toRecord(Plan plan) {
        return plan.conditions()
                .newRecord()
                .name(Seat.FIRST, plan.name(fixture.first()))
                .name(Seat.SECOND, plan.name(fixture.second()))
                .actions(actions)
                .result(Optional.of(outcome))
                .build();
    }
}
