package gomoku.engine.app;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.format.MoveList;
import gomoku.api.format.SetUpText;
import gomoku.api.record.Node;
import gomoku.api.rules.Action;
import gomoku.api.rules.GameState;
import gomoku.api.rules.Referee;
import java.util.ArrayList;
import java.util.List;

/** Reads a position that was typed: a move list such as "h8i9j10", or a set-up such as "h8i9/g7/w". */
final class TypedPosition {
    private TypedPosition() {}

    /** Whether the text is written like a position, whatever the rules make of it. */
    static boolean isWellFormed(String text) {
        return SetUpText.parse(text)
                .map(Ruling::isAccepted)
                .orElseGet(() -> MoveList.parse(text).isAccepted());
    }

    static Ruling<Node> read(String text, Referee referee) {
        return SetUpText.parse(text)
                .map(setUp -> setUp.map(Node.EMPTY::withSetUp))
                .orElseGet(() -> MoveList.parse(text).flatMap(actions -> line(actions, referee)));
    }

    private static Ruling<Node> line(List<Action> actions, Referee referee) {
        List<Node> nodes = new ArrayList<>(List.of(Node.EMPTY));
        GameState state = referee.start();
        for (Action action : actions) {
            Ruling<GameState> next = referee.apply(state, action);
            if (next.isRefused()) {
                return Ruling.refused(
                        tr("Move {0} ({1}): {2}", state.position().moveCount() + 1, action, next.refusal()));
            }
            nodes.add(action.isMove() ? Node.of(action, state.position().toMove()) : Node.of(action));
            state = next.value();
        }
        return Ruling.accepted(Node.chain(nodes));
    }
}
