package gomoku.gomocup.host;

import gomoku.api.ai.Turn;
import gomoku.api.board.Board;
import gomoku.api.board.Colour;
import gomoku.api.board.Position;
import gomoku.api.record.ReplayedLine;
import gomoku.api.rules.Action;
import gomoku.api.rules.GameState;
import gomoku.api.text.Text;
import gomoku.gomocup.protocol.Coordinates;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Speaks {@code SWAP2BOARD}, one reply to which settles up to three decisions of the opening. */
final class Swap2Plan {
    private static final int FIRST_STONES = 3;
    private static final int ALL_STONES = 5;

    private final Map<GameState, Action> planned = new HashMap<>();

    /** The command for the decision that is due, if the protocol has one. */
    static Optional<List<String>> question(Turn turn) {
        Position position = turn.position();
        boolean swap2 = turn.referee()
                .opening()
                .filter(opening -> opening.id().equals("swap2"))
                .isPresent();
        boolean choosing = turn.decision().choices().stream()
                .anyMatch(choice -> choice.action().equals(Action.SWAP));
        if (!swap2 || !(choosing || position.board().stoneCount() == 0)) {
            return Optional.empty();
        }
        Coordinates coordinates = new Coordinates(position.board().size());
        List<String> lines = new ArrayList<>(List.of("SWAP2BOARD"));
        position.moves().forEach(move -> move.point().map(coordinates::format).ifPresent(lines::add));
        lines.add("DONE");
        return Optional.of(lines);
    }

    /** What the engine's last reply holds for this state. Each action is handed out once. */
    Optional<Action> next(GameState state) {
        return Optional.ofNullable(planned.remove(state));
    }

    /** Plans the actions that a reply stands for, if the referee accepts them all. */
    void adopt(String reply, Turn turn) throws EngineFailure {
        planned.clear();
        List<Action> actions = meaning(reply, turn);
        if (actions.isEmpty()) {
            throw EngineConnection.refused("SWAP2BOARD", reply);
        }
        ReplayedLine line = ReplayedLine.ofActions(turn.state(), actions, turn.referee());
        if (line.cause().isPresent()) {
            throw new EngineFailure(Text.of(
                    "it played an illegal opening, {0}: {1}",
                    reply, line.cause().get()));
        }
        for (int step = 0; step < actions.size(); step++) {
            planned.put(line.states().get(step), actions.get(step));
        }
    }

    /** The protocol's SWAP means taking Black and its single stone taking White, whichever the engine holds now. */
    private static List<Action> meaning(String reply, Turn turn) {
        Board board = turn.position().board();
        List<Action> stones = new Coordinates(board.size())
                .findAll(reply).stream().map(Action::place).toList();
        Colour held = turn.state().colourOf(turn.seat());
        int given = board.stoneCount();
        if (given == 0) {
            return stones.size() == FIRST_STONES ? stones : List.of();
        }
        return switch (stones.size()) {
            case 0 -> List.of(held == Colour.BLACK ? Action.STAY : Action.SWAP);
            case 1 -> List.of(held == Colour.WHITE ? Action.STAY : Action.SWAP, stones.get(0));
            default ->
                given + stones.size() == ALL_STONES ? List.of(Action.EXTEND, stones.get(0), stones.get(1)) : List.of();
        };
    }
}
