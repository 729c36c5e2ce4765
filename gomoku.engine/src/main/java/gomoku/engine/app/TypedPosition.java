package gomoku.engine.app;

import gomoku.api.Ruling;
import gomoku.api.board.Colour;
import gomoku.api.format.MoveList;
import gomoku.api.format.SetUpText;
import gomoku.api.record.Node;
import gomoku.api.record.ReplayedLine;
import gomoku.api.rules.Action;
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
        ReplayedLine line = ReplayedLine.ofActions(referee.start(), actions, referee);
        return line.end().map(end -> {
            List<Node> nodes = new ArrayList<>(List.of(Node.EMPTY));
            for (Action action : actions) {
                Colour mover = line.states().get(nodes.size() - 1).position().toMove();
                nodes.add(action.isMove() ? Node.of(action, mover) : Node.of(action));
            }
            return Node.chain(nodes);
        });
    }
}
