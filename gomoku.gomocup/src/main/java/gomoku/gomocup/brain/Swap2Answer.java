package gomoku.gomocup.brain;

import gomoku.api.board.Point;
import gomoku.api.record.ReplayedLine;
import gomoku.api.rules.Action;
import gomoku.api.rules.Decision;
import gomoku.api.rules.GameState;
import gomoku.api.rules.Referee;
import gomoku.api.rules.Seat;
import gomoku.gomocup.brain.TimeAllocator.Allowance;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Answers {@code SWAP2BOARD}: one reply of the protocol is up to three decisions of the opening. */
final class Swap2Answer {
    private static final int FIRST_STONES = 3;
    private static final int ALL_STONES = 5;
    private static final int MOST_DECISIONS = 3;

    private Swap2Answer() {}

    /** The stones that the AI adds to the given ones. None means that it takes Black, which the protocol calls SWAP. */
    static List<Point> find(ProtocolBoard given, Referee referee, AiDriver ai, Supplier<Allowance> time)
            throws CommandException, InterruptedException {
        GameState state = replay(given, referee);
        Optional<Seat> own = seatToAct(referee, state);
        List<Point> added = new ArrayList<>();
        for (int left = MOST_DECISIONS; left > 0 && seatToAct(referee, state).equals(own); left--) {
            Action action = ai.decide(referee, state, time.get().share(left));
            state = CommandException.unlessAccepted(referee.apply(state, action));
            action.point().ifPresent(added::add);
        }
        return added;
    }

    private static GameState replay(ProtocolBoard given, Referee referee) throws CommandException {
        List<Action> actions = new ArrayList<>();
        given.stones()
                .forEach(stone -> actions.add(stone.point().map(Action::place).orElse(Action.PASS)));
        if (actions.size() == ALL_STONES) {
            actions.add(FIRST_STONES, Action.EXTEND);
        } else if (!actions.isEmpty() && actions.size() != FIRST_STONES) {
            throw new CommandException("SWAP2BOARD takes 0, 3 or 5 stones, not " + actions.size() + ".");
        }
        return CommandException.unlessAccepted(
                ReplayedLine.ofActions(referee.start(), actions, referee).end());
    }

    private static Optional<Seat> seatToAct(Referee referee, GameState state) {
        return referee.decision(state).map(Decision::seat);
    }
}
