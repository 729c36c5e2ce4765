package gomoku.records;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.board.Move;
import gomoku.api.board.Outcome;
import gomoku.api.board.Position;
import gomoku.api.format.FormatException;
import gomoku.api.record.GameRecord;
import gomoku.api.record.Node;
import gomoku.api.rules.GameState;
import gomoku.api.rules.Referee;
import gomoku.records.text.Warnings;
import gomoku.records.text.Words;
import gomoku.records.tree.ProgressCheck;
import gomoku.records.tree.TreeBuilder;
import gomoku.records.tree.Walk;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Plays through every line of a tree, and finds the nodes that the referee refuses. */
final class TreeReplay {

    private static final int MOVES_TO_NAME_A_LINE = 12;

    private final Node root;
    private final Warnings warnings = new Warnings();

    /** By the order in which nodes are visited, since a tree may hold one node in several places. */
    private final BitSet refused = new BitSet();

    private int linesPastTheEnd;

    private Optional<Outcome> ending = Optional.empty();

    private TreeReplay(Node root) {
        this.root = root;
    }

    static TreeReplay of(GameRecord game, Referee referee, ProgressCheck pulse) throws FormatException {
        TreeReplay replay = new TreeReplay(game.root());
        Walk<GameState> walk = new Walk<>(game.root(), referee.start());
        for (int number = 0; walk.hasNext(); number++) {
            pulse.beat();
            Walk.Visit<GameState> visit = walk.next();
            Ruling<GameState> next = visit.node().applyTo(visit.inherited(), referee);
            if (next.isAccepted()) {
                walk.descend(visit, next.value());
                if (visit.onMainLine() && visit.depth() <= game.head()) {
                    replay.ending = next.value().position().outcome();
                }
            } else {
                replay.refuse(number, visit, next.refusal());
            }
        }
        return replay;
    }

    /** How many lines go on after the game is over: a sign that it was played by other rules. */
    int linesPastTheEnd() {
        return linesPastTheEnd;
    }

    /** What the board shows at the head, or where the main line goes wrong before it. */
    Optional<Outcome> ending() {
        return ending;
    }

    List<String> warnings() {
        return warnings.toList();
    }

    /** The tree without the refused nodes and what follows them. */
    Node playable() {
        if (refused.isEmpty() || refused.get(0)) {
            return refused.isEmpty() ? root : Node.EMPTY;
        }
        TreeBuilder tree = new TreeBuilder(root);
        Walk<TreeBuilder> walk = new Walk<>(root, tree);
        walk.descend(walk.next(), tree);
        for (int number = 1; walk.hasNext(); number++) {
            Walk.Visit<TreeBuilder> visit = walk.next();
            tree.returnTo(visit.depth() - 1);
            if (!refused.get(number)) {
                tree.add(visit.node());
                walk.descend(visit, tree);
            } else if (visit.onMainLine() && !visit.isLastChoice()) {
                // The game stops here. This keeps the next variation from being taken for its continuation.
                tree.add(Node.EMPTY);
            }
        }
        return tree.build();
    }

    private void refuse(int number, Walk.Visit<GameState> visit, String reason) {
        Position before = visit.inherited().position();
        refused.set(number);
        linesPastTheEnd += before.outcome().isPresent() ? 1 : 0;
        warnings.add(() -> {
            String step = visit.node().action().isPresent()
                    ? tr(
                            "Move {0} {1}",
                            before.moveCount() + 1, inBrackets(visit.node().toString()))
                    : tr("Set-up stones");
            return Words.stop(visit.onMainLine() ? step : inVariation(step, before.moves()), reason);
        });
    }

    /** A point that has no letter names itself in brackets already. */
    private static String inBrackets(String text) {
        return text.startsWith("(") ? text : "(" + text + ")";
    }

    private static String inVariation(String step, List<Move> moves) {
        if (moves.isEmpty()) {
            return tr("{0} in the variation", step);
        }
        int from = Math.max(0, moves.size() - MOVES_TO_NAME_A_LINE);
        String latest = moves.subList(from, moves.size()).stream()
                .map(Move::toString)
                .collect(Collectors.joining(" ", from == 0 ? "" : "... ", ""));
        return tr("{0} in the variation after {1}", step, latest);
    }
}
