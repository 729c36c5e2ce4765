package gomoku.gomocup.brain;

import gomoku.api.Ruling;
import gomoku.api.ai.Budget;
import gomoku.api.board.Point;
import gomoku.api.record.ReplayedLine;
import gomoku.api.rules.Action;
import gomoku.api.rules.Decision;
import gomoku.api.rules.GameState;
import gomoku.api.rules.Referee;
import gomoku.api.rules.Seat;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** The AI's turn in an opening protocol. One reply to the manager may take several decisions, which share its time. */
final class OpeningTurn {
    static final int FIRST_STONES = 3;
    static final int SWAP2_STONES = 5;

    private final Referee referee;
    private final AiSearcher ai;
    private final Supplier<Duration> time;
    private GameState state;

    OpeningTurn(Referee referee, AiSearcher ai, Supplier<Duration> time) {
        this.referee = referee;
        this.ai = ai;
        this.time = time;
        state = referee.start();
    }

    GameState state() {
        return state;
    }

    /** Goes to where these actions lead from the empty board. */
    void replay(List<Action> actions) throws CommandException {
        state = CommandException.unlessAccepted(
                ReplayedLine.ofActions(referee.start(), actions, referee).end());
    }

    /** Carries out an action if the protocol allows it, and says whether it does. */
    boolean attempt(Action action) {
        Ruling<GameState> next = referee.apply(state, action);
        state = next.isAccepted() ? next.value() : state;
        return next.isAccepted();
    }

    /** Has the AI make the next decision, which is the first of so many at most. */
    Action decide(int decisionsLeft) throws CommandException, InterruptedException {
        Action action = ai.decide(referee, state, Budget.of(time.get().dividedBy(decisionsLeft)));
        state = CommandException.unlessAccepted(referee.apply(state, action));
        return action;
    }

    /** Has the AI decide until the other seat is due, so many times at most, and returns the points that it chose. */
    List<Point> choosePoints(int mostDecisions) throws CommandException, InterruptedException {
        Optional<Seat> own = seatToAct();
        List<Point> points = new ArrayList<>();
        for (int left = mostDecisions; left > 0 && seatToAct().equals(own); left--) {
            // One search can rank all offers, and the others then take no time.
            decide(isOfferDue() ? Math.min(left, 2) : left).point().ifPresent(points::add);
        }
        return points;
    }

    /** The stones that the AI adds for {@code SWAP2BOARD}. None means that it takes Black, which that calls SWAP. */
    List<Point> swap2Board(ProtocolBoard given) throws CommandException, InterruptedException {
        if (!Set.of(0, FIRST_STONES, SWAP2_STONES).contains(given.stones().size())) {
            throw new CommandException(
                    "SWAP2BOARD takes 0, 3 or 5 stones, not " + given.stones().size() + ".");
        }
        replaySwap2(given);
        return choosePoints(FIRST_STONES);
    }

    void replaySwap2(ProtocolBoard given) throws CommandException {
        List<Action> actions = new ArrayList<>();
        given.stones()
                .forEach(stone -> actions.add(stone.point().map(Action::place).orElse(Action.PASS)));
        if (actions.size() == SWAP2_STONES) {
            actions.add(FIRST_STONES, Action.EXTEND);
        }
        replay(actions);
    }

    private boolean isOfferDue() {
        return referee.decision(state).flatMap(Decision::pointKind).equals(Optional.of(Action.Kind.OFFER));
    }

    private Optional<Seat> seatToAct() {
        return referee.decision(state).map(Decision::seat);
    }
}
