package gomoku.records.tree;

import gomoku.api.board.Colour;
import gomoku.api.record.GameRecord;
import gomoku.api.record.Node;
import gomoku.api.rules.Action;
import gomoku.api.rules.Seat;
import java.util.Optional;

/** Takes the opening protocol out of a game, and keeps what happened on the board. */
public final class Decisions {
    private Decisions() {}

    /** The same stones, comments and result, with each name on the colour that its player ended with. */
    public static GameRecord removeFrom(GameRecord game) {
        TreeBuilder tree = new TreeBuilder(game.root());
        Walk<Integer> walk = new Walk<>(game.root(), 0);
        walk.descend(walk.next(), 0);
        int head = 0;
        while (walk.hasNext()) {
            Walk.Visit<Integer> visit = walk.next();
            Node node = visit.node();
            tree.returnTo(visit.inherited());
            if (node.action().filter(action -> !action.isMove()).isPresent()) {
                tree.comment(node.comment());
            } else {
                tree.add(
                        node.action()
                                        .filter(action -> action.kind() == Action.Kind.PICK)
                                        .isPresent()
                                ? placed(node)
                                : node);
            }
            head = visit.onMainLine() && visit.depth() <= game.head() ? tree.depth() : head;
            walk.descend(visit, tree.depth());
        }
        return game.toBuilder()
                .opening(Optional.empty())
                .name(Seat.FIRST, game.name(game.seatOf(Colour.BLACK)))
                .name(Seat.SECOND, game.name(game.seatOf(Colour.WHITE)))
                .root(tree.build())
                .head(head)
                .build();
    }

    private static Node placed(Node pick) {
        Action stone = Action.place(pick.action().flatMap(Action::point).orElseThrow());
        return pick.colour()
                .map(colour -> Node.of(stone, colour))
                .orElseGet(() -> Node.of(stone))
                .withComment(pick.comment())
                .withMarks(pick.marks())
                .withProperties(pick.properties());
    }
}
