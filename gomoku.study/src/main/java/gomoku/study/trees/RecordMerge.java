package gomoku.study.trees;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.board.Colour;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.board.Symmetry;
import gomoku.api.record.GameRecord;
import gomoku.api.record.Node;
import gomoku.api.record.SetUp;
import gomoku.api.rules.Action;
import gomoku.api.rules.BoardService;
import gomoku.api.rules.Referee;
import gomoku.api.rules.Seat;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A record into which others of its rule set are merged. It keeps its own names, result and main line. */
public final class RecordMerge {
    private final TreeMerge trees;
    private final Position start;
    private GameRecord game;

    /** Apart from the game, since building a record walks its main line. */
    private Node root;

    private boolean openingDropped;

    public RecordMerge(GameRecord base, BoardService boards) {
        Ruling<Referee> referee = boards.referee(base.ruleId(), base.size());
        trees = new TreeMerge(
                (referee.isAccepted() ? referee.value() : boards.plainReferee(base.size())).rules(), base.size());
        start = startOf(base);
        game = base;
        root = base.root();
    }

    /** Returns why the record cannot be merged, if it cannot. */
    public Optional<String> add(GameRecord record) {
        if (record.size() != game.size()) {
            return Optional.of(tr("Its board is {0}×{0}, not {1}×{1}.", record.size(), game.size()));
        }
        GameRecord other = record;
        if (!other.openingId().equals(game.openingId())) {
            openingDropped = true;
            game = withoutOpening(result());
            root = game.root();
            other = withoutOpening(other);
        }
        Node tree = withoutFacts(other.root());
        List<Symmetry> turns = trees.between(startOf(other), start);
        root = turns.isEmpty()
                ? trees.merge(root, start, asVariation(tree, startOf(other)), List.of(Symmetry.IDENTITY))
                : trees.merge(root, start, tree, turns);
        return Optional.empty();
    }

    /** A game that has ended does not go on because a merged line does. */
    public GameRecord result() {
        GameRecord.Builder merged = game.toBuilder().root(root);
        boolean endsAtHead = game.result().isPresent()
                || game.head() < game.root().mainLine().size() - 1;
        return (endsAtHead ? merged.head(game.head()) : merged).build();
    }

    public long added() {
        return trees.added();
    }

    /** What the merges so far could not carry over faithfully. */
    List<String> warnings() {
        List<String> warnings = new ArrayList<>();
        if (openingDropped) {
            warnings.add(tr("The opening protocols differ, so swaps and offers are left out."));
        }
        if (trees.hasLeftPointNames()) {
            warnings.add(tr("Lines were turned to fit, but the points that their comments name were not."));
        }
        return warnings;
    }

    /** A root's properties are its game's date, event and the like. One of them, GC, is a comment on the whole game. */
    private Node withoutFacts(Node other) {
        List<String> ours = root.properties().getOrDefault("GC", List.of());
        String comment = other.properties().getOrDefault("GC", List.of()).stream()
                .filter(text -> !ours.contains(text))
                .reduce(other.comment(), NoteMerge::joinComments);
        return other.withComment(comment).withProperties(Map.of());
    }

    private static Position startOf(GameRecord game) {
        return Nodes.after(Position.empty(game.size()), List.of(game.root()));
    }

    /** A tree that begins with other stones hangs below the root, with a set-up that exchanges them. */
    private Node asVariation(Node tree, Position from) {
        List<Point> cleared = Stream.of(Colour.values())
                .flatMap(colour -> start.board().stones(colour).stream())
                .filter(from.board()::isVacant)
                .toList();
        SetUp stones = SetUp.of(from);
        return Node.EMPTY.withChildren(
                List.of(tree.withSetUp(new SetUp(stones.black(), stones.white(), cleared, stones.toMove()))));
    }

    /** Trees of different opening protocols have only their stones in common. Comments on decisions move up. */
    private static GameRecord withoutOpening(GameRecord game) {
        if (game.openingId().isEmpty()) {
            return game;
        }
        return game.toBuilder()
                .opening(Optional.empty())
                .name(Seat.FIRST, game.name(game.seatOf(Colour.BLACK)))
                .name(Seat.SECOND, game.name(game.seatOf(Colour.WHITE)))
                .root(new TreeCopier(RecordMerge::withoutDecisions).copy(game.root()))
                .head(game.head()
                        - (int) game.line().stream()
                                .filter(RecordMerge::isDecision)
                                .count())
                .build();
    }

    private static Node withoutDecisions(Node original, List<Node> children) {
        Node node = Nodes.stone(original)
                .map(point -> Nodes.withAction(original, Action.place(point)))
                .orElse(original);
        List<Node> kept = new ArrayList<>();
        for (Node child : children) {
            if (isDecision(child)) {
                node = node.withComment(NoteMerge.joinComments(node.comment(), child.comment()))
                        .withMarks(NoteMerge.joinMarks(node.marks(), child.marks()));
                kept.addAll(child.children());
            } else {
                kept.add(child);
            }
        }
        return node.withChildren(kept);
    }

    private static boolean isDecision(Node node) {
        return node.action().isPresent() && !Nodes.isMove(node);
    }
}
