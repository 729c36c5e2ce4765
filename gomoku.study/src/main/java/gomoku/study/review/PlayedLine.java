package gomoku.study.review;

import gomoku.api.board.Position;
import gomoku.api.record.GameRecord;
import gomoku.api.record.Node;
import gomoku.api.record.ReplayedLine;
import gomoku.api.rules.Action;
import gomoku.api.rules.Decision;
import gomoku.api.rules.GameState;
import gomoku.api.rules.Referee;
import gomoku.api.rules.Seat;
import java.util.List;
import java.util.Optional;

/**
 * A game's nodes from the root on, as far as the referee accepts them, with the positions that they lead to.
 *
 * @param states the state before each node, and then the one after the last
 */
public record PlayedLine(Referee referee, List<Node> nodes, List<GameState> states) {
    public static PlayedLine of(GameRecord game, Referee referee) {
        List<Node> line = game.line();
        List<GameState> states =
                ReplayedLine.ofNodes(referee.start(), line, referee).states();
        return new PlayedLine(referee, line.subList(0, states.size() - 1), states);
    }

    public int size() {
        return nodes.size();
    }

    public Position positionAfter(int step) {
        return states.get(step + 1).position();
    }

    /** Whose free choice the move at that step was. Those that an opening protocol directs aim at balance, not at a win. */
    public Optional<Seat> freeMover(int step) {
        Node node = nodes.get(step);
        GameState before = states.get(step);
        boolean inTurn = node.setUp().isEmpty()
                && node.action().filter(Action::isMove).isPresent()
                && node.colour().stream().allMatch(before.position().toMove()::equals);
        return referee.decision(before)
                .filter(due -> inTurn && due.isOrdinary())
                .map(Decision::seat);
    }
}
