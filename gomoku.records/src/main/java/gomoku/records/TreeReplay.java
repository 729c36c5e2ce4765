package gomoku.records;

import static gomoku.api.text.Text.tr;
import static gomoku.api.text.Text.trn;

import gomoku.api.Ruling;
import gomoku.api.board.Move;
import gomoku.api.board.Outcome;
import gomoku.api.board.Position;
import gomoku.api.format.FormatException;
import gomoku.api.fouls.FoulRules;
import gomoku.api.record.GameRecord;
import gomoku.api.record.Node;
import gomoku.api.rules.Action;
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

    // A library is taken for another rule's only if more than a few of its lines, and more than a small share, say so.
    private static final int FEW_LINES = 2;
    private static final int LINES_PER_ODD_ONE = 20;

    /** Where a line stands, and whether it has gone on after an ending. */
    private record Context(GameState state, boolean pastAnEnd) {}

    private final Node root;
    private final Warnings warnings = new Warnings();

    /** Kept apart, so that they cannot crowd out word of a lost move. */
    private final Warnings remarks = new Warnings();

    /** By the order in which nodes are visited, since a tree may hold one node in several places. */
    private final BitSet refused = new BitSet();

    private int lines;
    private int linesPastTheEnd;
    private boolean mainLinePastTheEnd;

    private Optional<Outcome> ending = Optional.empty();

    private TreeReplay(Node root) {
        this.root = root;
    }

    static TreeReplay of(GameRecord game, Referee referee, ProgressCheck check) throws FormatException {
        TreeReplay replay = new TreeReplay(game.root());
        Walk<Context> walk = new Walk<>(game.root(), new Context(referee.start(), false));
        boolean anyVacantPoint =
                referee.opening().isEmpty() && FoulRules.of(referee.rules()).isPresent();
        for (int number = 0; walk.hasNext(); number++) {
            check.check();
            Walk.Visit<Context> visit = walk.next();
            Context before = visit.inherited();
            if (anyVacantPoint && isPlainEndOfAVariation(visit)) {
                replay.countLine(before.pastAnEnd(), false);
                continue;
            }
            Ruling<GameState> next = visit.node().applyTo(before.state(), referee);
            boolean goesOn = before.state().position().outcome().isPresent()
                    && visit.node().action().isPresent();
            if (next.isRefused()) {
                replay.refuse(number, visit, next.refusal());
            } else {
                if (goesOn && visit.index() == 0) {
                    replay.remarkOnUnclaimedEnding(visit);
                }
                walk.descend(visit, new Context(next.value(), goesOn || before.pastAnEnd()));
                if (visit.onMainLine() && visit.depth() <= game.head()) {
                    replay.ending = next.value().position().outcome();
                }
            }
            if (next.isRefused() || visit.node().children().isEmpty()) {
                replay.countLine(goesOn || before.pastAnEnd(), visit.onMainLine());
            }
        }
        return replay;
    }

    /** How many lines go on after the game is over: a sign that it was played by other rules. */
    int linesPastTheEnd() {
        return linesPastTheEnd;
    }

    /** Whether that is more than a few odd side lines. */
    boolean suggestsAnotherRule() {
        return (mainLinePastTheEnd || linesPastTheEnd > FEW_LINES) && linesPastTheEnd > lines / LINES_PER_ODD_ONE;
    }

    /** What the board shows at the head, or where the main line goes wrong before it. */
    Optional<Outcome> ending() {
        return ending;
    }

    /** What was refused, and so is not in the playable tree. */
    List<String> warnings() {
        return warnings.toList();
    }

    /** What is odd, but kept. */
    List<String> remarks() {
        return remarks.toList(count -> trn(
                count,
                "Play goes on after such an ending in {0} more place.",
                "Play goes on after such an ending in {0} more places."));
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

    /** A third of a library's moves are such. Line rules allow them all, and nothing depends on how they are judged. */
    private static boolean isPlainEndOfAVariation(Walk.Visit<Context> visit) {
        Node node = visit.node();
        Position before = visit.inherited().state().position();
        return !visit.onMainLine()
                && node.children().isEmpty()
                && node.setUp().isEmpty()
                && before.outcome().isEmpty()
                && node.action()
                        .filter(move -> move.kind() == Action.Kind.PLACE
                                && before.board().isVacant(move.point().orElseThrow()))
                        .isPresent();
    }

    private void countLine(boolean pastAnEnd, boolean main) {
        lines++;
        linesPastTheEnd += pastAnEnd ? 1 : 0;
        mainLinePastTheEnd |= pastAnEnd && main;
    }

    private void remarkOnUnclaimedEnding(Walk.Visit<Context> visit) {
        Position ended = visit.inherited().state().position();
        remarks.add(() -> {
            String step = tr("Move {0}", ended.moveCount());
            return tr(
                    "{0}: {1}, but play goes on.",
                    visit.onMainLine()
                            ? step
                            : inVariation(step, ended.previous().orElse(ended).moves()),
                    ended.outcome().orElseThrow().explanation());
        });
    }

    private void refuse(int number, Walk.Visit<Context> visit, String reason) {
        Position before = visit.inherited().state().position();
        refused.set(number);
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
