package gomoku.study.notebook;

import gomoku.api.record.GameRecord;
import gomoku.api.record.Node;
import java.util.Optional;

/**
 * All that undo needs.
 *
 * @param game what the record says besides its tree, which is the cursor's
 * @param fork on a detour, the place where it leaves the tree
 */
record NotebookState(GameRecord game, Cursor cursor, Optional<Cursor> fork) {
    NotebookState at(Cursor other) {
        return new NotebookState(game, other, fork);
    }

    Node tree() {
        return fork.orElse(cursor).root();
    }

    boolean isOnDetour(Cursor at) {
        return fork.filter(from -> at.depth() > from.depth()
                        && at.route().subList(0, from.depth()).equals(from.route())
                        && at.route().get(from.depth())
                                == from.node().children().size())
                .isPresent();
    }

    /** The node of a cursor on the way here, without the detour's moves. */
    Node ownNode(Cursor at) {
        return isOnDetour(at)
                ? Node.EMPTY
                : fork.orElse(cursor).path().get(at.depth()).node();
    }
}
