package gomoku.study.notebook;

import static gomoku.api.text.Text.tr;
import static gomoku.api.text.Text.trc;

import gomoku.api.board.Move;
import gomoku.api.board.Point;
import gomoku.api.record.Node;
import gomoku.api.rules.Action;
import gomoku.study.trees.Nodes;
import java.util.ArrayList;
import java.util.List;

/** What the tree shows, in words for screen readers. */
public final class SpokenTree {
    private SpokenTree() {}

    /** Such as "Move 3, Black j10, variation 2 of 2, with a comment". */
    public static String of(Notebook notebook) {
        Cursor cursor = notebook.cursor();
        List<String> parts = new ArrayList<>(List.of(step(cursor)));
        int siblings =
                cursor.parent().map(fork -> fork.node().children().size()).orElse(1);
        if (notebook.isOnDetour()) {
            parts.add(tr("from another line"));
        } else if (siblings > 1) {
            parts.add(tr("variation {0} of {1}", cursor.index() + 1, siblings));
        }
        if (Cursor.isBadMove(cursor.node())) {
            parts.add(tr("a bad move"));
        }
        if (!cursor.node().comment().isBlank()) {
            parts.add(tr("with a comment"));
        }
        int ways = notebook.transpositions().ways();
        if (ways != 1) {
            parts.add(ways == 0 ? tr("the end of the line") : tr("{0} ways to go on", ways));
        }
        return String.join(trc("clauses", ", "), parts);
    }

    /** An action in the few letters that fit on a node of the tree. */
    public static String of(Action action) {
        return switch (action.kind()) {
            case COUNT -> "×" + action.count();
            case EXTEND -> tr("more");
            case PASS -> tr("pass");
            case SWAP -> tr("swap");
            case STAY -> tr("stay");
            default -> action.point().map(Point::toString).orElse(action.toString());
        };
    }

    private static String step(Cursor cursor) {
        Node node = cursor.node();
        if (Nodes.isMove(node)) {
            Move move = cursor.state().position().lastMove().orElseThrow();
            return tr(
                    "Move {0}, {1} {2}",
                    cursor.moveNumber(), move.colour().title(), of(node.action().orElseThrow()));
        }
        return node.action().map(SpokenTree::of).orElseGet(() -> cursor.depth() == 0 ? tr("The start") : tr("No move"));
    }
}
